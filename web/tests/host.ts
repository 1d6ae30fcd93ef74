// A plain static host on loopback, which serves dist/ from a folder and adds no special header.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const DIST = join(import.meta.dirname, "../dist");
const FOLDER = "/some/folder/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

export const isDeepBook = (file: string) => /7x6-\w+\.book$/.test(file);

export class Host {
  /** The address of the site, once it is started. */
  url = "";
  /** The files asked for so far. */
  readonly requests: string[] = [];
  /** Lets a test change a file, or hold it back. */
  alter: (file: string, bytes: Buffer) => Buffer | Promise<Buffer> = (_, bytes) => bytes;

  /** Lets a test make a download fail. */
  refuses: (file: string) => boolean = () => false;

  readonly #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", this.url);
    const file = pathname.slice(FOLDER.length) || "index.html";
    const found = pathname.startsWith(FOLDER) && (await readFile(join(DIST, file)).catch(() => {}));
    if (!found || this.refuses(file)) return void response.writeHead(404).end();
    this.requests.push(file);
    const bytes = await this.alter(file, found);
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(bytes);
  });

  async start(): Promise<void> {
    await new Promise<void>((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${FOLDER}`;
  }

  /** The page then works from what it has stored, which need not include the deep book. */
  stop(): void {
    const { refuses } = this;
    this.refuses = (file) => isDeepBook(file) || refuses(file);
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
