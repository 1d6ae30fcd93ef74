// The engine's worker: answers one job at a time. The page cancels a job by ending the worker.

import { Engine, initSync } from "../../generated/pions_web_engine";
import type { Order, Reply } from "./messages";

let started: { memory: WebAssembly.Memory; engine: Engine } | undefined;

self.addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if ("module" in order) {
    started = { memory: initSync({ module: order.module }).memory, engine: new Engine() };
  } else if ("book" in order) {
    if (!started?.engine.setBook(order.book)) console.warn("The opening book cannot be read.");
  } else if (started) {
    const answer = started.engine.run(order.job);
    postMessage({ answer, bytes: started.memory.buffer.byteLength } satisfies Reply);
  }
});
