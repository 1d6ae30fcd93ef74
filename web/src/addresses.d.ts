/** The files that the page loads, relative to it. `build.js` fills this in. */
declare const ADDRESSES: {
  module: string;
  engine: string;
  /** The positions of up to eight discs, and the whole of the built-in book. */
  book: string;
  deepBook: string;
  worker: string;
  qr: string;
  /** For each language, the messages of the games, then those of the coach. */
  messages: Record<string, string[]>;
};
