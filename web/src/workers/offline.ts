// The service worker: keeps one whole version of the site, and serves it without the network.
//
// A new version changes this file, so the browser installs it beside the old one. It takes over
// when the player accepts, or once every tab of the old one is closed.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by `build.js`. `named` are the assets that index.html names. */
declare const SITE: {
  version: string;
  files: string[];
  named: string[];
  book: string;
  deepBook: string;
};

// Caches belong to the origin, which may hold other sites and other copies of this one.
const PREFIX = `pions ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;

/** The site works without these, so each is stored when the page asks for it, if not before. */
const BOOKS = [SITE.book, SITE.deepBook];
/** How long an installation waits for the first book. */
const BOOK_PATIENCE_MS = 20_000;

/** While a host is being updated, it may serve the old page, or a page for a file that it lacks. */
async function isOfThisVersion(file: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (file !== "index.html") return !response.headers.get("content-type")?.includes("html");
  const page = await response.clone().text();
  return SITE.named.every((asset) => page.includes(asset));
}

async function storeFile(file: string): Promise<void> {
  // The name of an asset changes with its content, so any copy of it will do.
  const immutable = file.startsWith("assets/");
  const kept = immutable ? await caches.match(file) : undefined;
  const response = kept ?? (await fetch(file, { cache: immutable ? "default" : "reload" }));
  if (!(await isOfThisVersion(file, response))) throw new Error(`${file} is not this version's`);
  await (await caches.open(CACHE)).put(file, response);
}

/** If this fails, the browser keeps the version that it has, and tries again at the next visit. */
async function store(): Promise<void> {
  await Promise.all(SITE.files.filter((file) => !BOOKS.includes(file)).map(storeFile));
  if (await caches.match(SITE.deepBook)) await storeFile(SITE.deepBook);
  const patience = new Promise((resolve) => setTimeout(resolve, BOOK_PATIENCE_MS));
  await Promise.race([storeFile(SITE.book).catch(() => "the next visit stores it"), patience]);
}

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname === self.registration.scope ? "index.html" : origin + pathname;
  const find = () => caches.match(file, { cacheName: CACHE, ignoreVary: true });
  const book = BOOKS.find((book) => file === self.registration.scope + book);
  const kept = (await find()) ?? (book ? await storeFile(book).then(find) : undefined);
  // Some hosts redirect index.html to its folder, and a browser refuses to navigate to a
  // response that remembers a redirection.
  if (kept?.redirected) return new Response(kept.body, kept);
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

export {};
