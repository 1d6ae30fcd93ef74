// The code that a player is putting together, and the counts that go with it.

import { useReducer, useRef } from "preact/hooks";
import { say } from "../session/device";
import type { ColorView } from "../session/types";
import { Peg } from "./peg";

export function isCount(text: string): boolean {
  return /^\s*\d{1,3}\s*$/.test(text);
}

export class Draft {
  pegs: (number | undefined)[] = [];
  /** The hole that the next peg goes into. */
  cursor = 0;
  /** Whether the next peg starts another code, rather than changing this one. */
  offered = false;
  /** Exact, then misplaced, as they were typed. */
  typed: [string, string] = ["0", "0"];
  /** The digits that have gone to the counts. */
  digits: string[] = [];

  constructor(
    readonly length: number,
    private readonly redraw: () => void,
  ) {}

  /** The whole code, once no hole is empty. */
  get code(): number[] | undefined {
    const placed = this.pegs.filter((peg) => peg !== undefined);
    return placed.length === this.length ? placed : undefined;
  }

  /** Both counts, unless one is not a number. */
  get counts(): [number, number] | undefined {
    const [exact, misplaced] = this.typed;
    const isWhole = isCount(exact) && isCount(misplaced);
    return isWhole ? [Number(exact), Number(misplaced)] : undefined;
  }

  count(which: number, text: string): void {
    this.typed[which] = text;
    this.redraw();
  }

  /** Digits fill the two counts in turn. */
  countDigit(digit: string): void {
    this.count((this.digits.push(digit) - 1) % 2, digit);
  }

  /** Starts again, with this clue or with none. */
  reset(pegs: number[] = [], exact = 0, misplaced = 0): void {
    this.typed = [String(exact), String(misplaced)];
    this.digits = [];
    this.fill(pegs);
  }

  place(colour: number): void {
    if (this.offered) this.fill([]);
    this.pegs[this.cursor] = colour;
    const holes = Array.from(
      { length: this.length },
      (_, step) => (this.cursor + step) % this.length,
    );
    this.aim(holes.find((hole) => this.pegs[hole] === undefined) ?? this.cursor);
  }

  /** Takes out the peg under the cursor, or else the one before it. */
  erase(): void {
    if (this.pegs[this.cursor] === undefined) this.aim(this.cursor - 1);
    this.takeOut(this.cursor);
  }

  takeOut(hole: number): void {
    this.pegs[hole] = undefined;
    this.aim(hole);
  }

  aim(hole: number): void {
    this.offered = false;
    this.cursor = Math.min(Math.max(hole, 0), this.length - 1);
    this.redraw();
  }

  fill(pegs: number[]): void {
    this.pegs = [...pegs];
    this.aim(pegs.length);
  }

  /** Shows a code that the player may hand in, change, or simply write over. */
  offer(pegs: number[]): void {
    this.fill(pegs);
    this.offered = true;
  }
}

export function useDraft(length: number): Draft {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  const draft = useRef<Draft>();
  draft.current ??= new Draft(length, () => redraw(null));
  return draft.current;
}

/** A `masked` code is neither shown nor spoken. */
export function DraftHoles(props: { draft: Draft; colors: ColorView[]; masked: boolean }) {
  const { draft, colors, masked } = props;
  return (
    <span class="code">
      {Array.from({ length: draft.length }, (_, hole) => {
        const color = colors[draft.pegs[hole] ?? -1];
        const state = color ? (masked ? "masked" : "shown") : "empty";
        return (
          <button
            key={hole}
            type="button"
            class="hole"
            tabIndex={-1}
            aria-current={hole === draft.cursor}
            aria-label={say("web-hole", { number: hole + 1, state, name: color?.name ?? "" })}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => draft.takeOut(hole)}
          >
            {color && (masked ? <Peg /> : <Peg key={color.symbol} {...color} />)}
          </button>
        );
      })}
    </span>
  );
}
