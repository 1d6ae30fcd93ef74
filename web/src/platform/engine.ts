// Runs the session's jobs in a worker, so that the page never waits for a search.
// The coach's words, the worker's module and the book are fetched once the page can be played.
// The deep book, which is far larger and only makes searches quicker, comes when a job wants a book.

import { phrase } from "../session/device";
import { notify } from "../ui/notices";
import type { Order, Reply } from "../workers/messages";
import { fetchBytes, fetchModule } from "./download";
import { learnCoachWords } from "./preferences";

export interface Job {
  wants_book: boolean;
  json: string;
}

/** A worker whose caches have grown to this is replaced, which keeps the engine under 128 MB. */
const MOST_BYTES = 100e6;
/** How long jobs wait for the book before they do without, and for the module before they fail. */
const BOOK_PATIENCE_MS = 8000;
const MODULE_PATIENCE_MS = 90_000;
const DEEP_BOOK_PATIENCE_MS = 500;

let module: Promise<WebAssembly.Module> | undefined;
/** The books that have arrived. The worker uses the last that it can read. */
const books: Uint8Array[] = [];
let booksSent = 0;
const bookWaits: Record<string, Promise<unknown> | undefined> = {};
let hasMissedBook = false;
let worker: Worker | undefined;
let request: { done: (answer: string) => void; sent: boolean } | undefined;

function loadModule(): Promise<WebAssembly.Module> {
  const signal = AbortSignal.timeout(MODULE_PATIENCE_MS);
  module ??= learnCoachWords()
    .then(() => fetchModule(ADDRESSES.engine, { priority: "low", signal }))
    .catch((error) => {
      module = undefined;
      throw error;
    });
  return module;
}

/** Ends when the book is here or late. A late one is still taken; a failed one is asked again. */
function loadBook(address: string, patience: number): Promise<unknown> {
  bookWaits[address] ??= Promise.race([
    new Promise((resolve) => setTimeout(resolve, patience)),
    fetchBytes(address).then(
      (bytes) => books.push(bytes),
      () => {
        bookWaits[address] = undefined;
      },
    ),
  ]);
  return bookWaits[address];
}

const loadFirstBook = () => loadBook(ADDRESSES.book, BOOK_PATIENCE_MS);

async function loadBooks(): Promise<void> {
  await loadFirstBook();
  if (books.length) await loadBook(ADDRESSES.deepBook, DEEP_BOOK_PATIENCE_MS);
}

/** Fetches all that the engine needs. A job that finds something missing tries again. */
export async function loadEngine(): Promise<void> {
  await loadModule().then(loadFirstBook, () => {});
}

function fail(): void {
  cancel();
  const action = { label: "web-reload", run: () => location.reload() } as const;
  notify(phrase("web-engine-failed"), { lasting: true, action });
}

function startWorker(module: WebAssembly.Module): Worker {
  const started = new Worker(ADDRESSES.worker);
  started.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
    if (started !== worker) return;
    const finished = request;
    request = undefined;
    if (data.bytes > MOST_BYTES) endWorker();
    finished?.done(data.answer);
  });
  started.addEventListener("error", () => started === worker && fail());
  started.postMessage({ module } satisfies Order);
  booksSent = 0;
  return started;
}

/** Gives the engine's memory back. The next job starts another worker. */
export function endWorker(): void {
  worker?.terminate();
  worker = undefined;
}

/** Runs `job`, in place of any other. */
export async function run(job: Job, done: (answer: string) => void): Promise<void> {
  cancel();
  const mine = { done, sent: false };
  request = mine;
  const compiled = await loadModule().catch(() => undefined);
  if (compiled && job.wants_book) await loadBooks();
  if (request !== mine) return;
  if (!compiled) return fail();
  if (job.wants_book && !books.length && !hasMissedBook) {
    hasMissedBook = true;
    notify(phrase("web-no-book"), { lasting: true });
  }
  mine.sent = true;
  worker ??= startWorker(compiled);
  // Puzzles wait for no book, but the first one is small and shortens their searches too.
  for (const book of books.slice(booksSent, job.wants_book ? books.length : 1)) {
    worker.postMessage({ book } satisfies Order);
    booksSent += 1;
  }
  worker.postMessage({ job: job.json } satisfies Order);
}

/** A static host gives no shared memory to hold a stop flag, so a busy worker is replaced. */
export function cancel(): void {
  if (request?.sent) endWorker();
  request = undefined;
}
