/** The files that the page loads, relative to it. `build.js` fills this in. */
declare const ADDRESSES: {
  module: string;
  engine: string;
  book: string;
  worker: string;
  messages: Record<string, string>;
};
