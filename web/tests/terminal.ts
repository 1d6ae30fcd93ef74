// The terminal program, with a data folder of the test's own.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";

/** `PIONS`, or else what `cargo build` makes. */
export const PIONS = process.env.PIONS ?? join(import.meta.dirname, "../../target/debug/pions");

export class Terminal {
  readonly home = test.info().outputPath("home");
  /** Stops its clock at this moment. */
  now: Date | undefined;

  constructor() {
    mkdirSync(this.home, { recursive: true });
  }

  /** Runs `line` on `files`, in English and in line mode, and gives what it prints. */
  run(line: string, input = "", ...files: string[]): string {
    const now = this.now && String(this.now.getTime() / 1000);
    return execFileSync(PIONS, [...line.split(" "), ...files, "--lang", "en", "--plain"], {
      input,
      encoding: "utf8",
      env: { ...process.env, PIONS_HOME: this.home, PIONS_NOW: now },
    });
  }
}
