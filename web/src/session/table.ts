// The seam between the screen and its table, and the table that stands on this device.

import { Table as Module } from "../../generated/pions_web";
import * as engine from "../platform/engine";
import { session } from "./device";
import type { Action, View } from "./types";

/** The JSON of a `Request`. Those that the session makes hold numbers that parsing would round. */
export type RequestText = string;

/** All that the screen knows of a table, wherever that stands. */
export interface Table {
  view(): View;
  /** Throws a refusal, or gives the request of the table that the action leads to, if any. */
  act(action: Action): RequestText | undefined;
  /** The request that opens the table again as it stands. */
  bookmark(): RequestText;
  /** The record of a game. */
  record(): string | undefined;
  /** Takes up what another tab has stored. */
  refresh(): void;
  /** Lets the table move by itself, until the function returned is called, which closes it. */
  watch(onChange: () => void): () => void;
}

/** The computer lets the last move be seen before it makes its own. */
const PAUSE_MS = 550;

export class LocalTable implements Table {
  readonly #module: Module;
  #onChange = () => {};
  #job: string | undefined;
  #cancel = () => {};

  /** Throws a refusal if `request` cannot be opened. */
  constructor(request: RequestText) {
    this.#module = new Module(session, request);
  }

  view(): View {
    return JSON.parse(this.#module.view(session));
  }

  act(action: Action): RequestText | undefined {
    const next = this.#module.act(JSON.stringify(action));
    this.#runJob();
    return next;
  }

  bookmark(): RequestText {
    return this.#module.bookmark();
  }

  record(): string | undefined {
    return this.#module.record();
  }

  refresh(): void {
    this.#module.refresh();
    this.#runJob();
  }

  watch(onChange: () => void): () => void {
    this.#onChange = onChange;
    this.#runJob();
    return () => {
      this.#cancel();
      engine.endWorker();
    };
  }

  /** Starts the job that the table waits for, unless that is the one under way. */
  #runJob(): void {
    const text = this.#module.job();
    if (text === this.#job) return;
    this.#cancel();
    this.#job = text;
    if (!text) return;

    const job: engine.Job & { is_move: boolean } = JSON.parse(text);
    const earliest = performance.now() + (job.is_move ? PAUSE_MS : 0);
    const accept = (answer: string) => {
      this.#module.accept(answer);
      this.#runJob();
      this.#onChange();
    };
    const answered = (answer: string) => {
      timer = setTimeout(accept, earliest - performance.now(), answer);
    };
    // Even an answer that takes an instant waits for the player's own move to be drawn.
    let timer = setTimeout(() => {
      const answer = this.#module.answerAtOnce();
      if (answer) answered(answer);
      else engine.run(job, answered);
    });
    this.#cancel = () => {
      clearTimeout(timer);
      engine.cancel();
    };
  }
}
