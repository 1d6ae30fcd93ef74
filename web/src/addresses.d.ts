/** The files that the page loads, relative to it. `build.js` fills this in. */
declare const ADDRESSES: {
  module: string;
  engine: string;
  book: string;
  worker: string;
  qr: string;
  /** For each language, the messages of the games, then those of the coach. */
  messages: Record<string, string[]>;
};
