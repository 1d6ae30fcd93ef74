// Code pegs, which carry their symbol, and the small pins that answer them.

import type { ColorView, Paint, RowView } from "../session/types";
import { inks } from "./paint";

type Mark = RowView["marks"][number];
export type Counts = Pick<RowView, "exact" | "misplaced">;

/** Above this many pegs, pins are too many to count at a glance. */
const MOST_PINS = 8;

/** With no paint, a peg keeps its colour to itself. */
export function Peg({ paint, symbol = "?" }: { paint?: Paint; symbol?: string }) {
  if (!paint) return <span class="peg covered">{symbol}</span>;
  const [fill, ink] = inks(paint);
  return (
    <span
      class={paint === "hole" ? "peg none" : "peg"}
      style={{ "--fill": fill, "--on-fill": ink }}
    >
      {symbol}
    </span>
  );
}

/** Spaced, so that a screen reader spells a code rather than pronounce it. */
export function spell(pegs: number[], colors: ColorView[]): string {
  return pegs.map((peg) => colors[peg]?.name).join(" ");
}

interface CodeProps {
  pegs: number[];
  colors: ColorView[];
  marks?: Mark[];
  /** The places that the coach speaks of. */
  lit?: number[];
}

export function Code({ pegs, colors, marks, lit }: CodeProps) {
  return (
    <span class="code" role="img" aria-label={spell(pegs, colors)}>
      {pegs.map((peg, place) => (
        <span class={lit?.includes(place) ? "hole lit" : "hole"} key={place}>
          <Peg {...colors[peg]} />
          {marks?.[place] && marks[place] !== "absent" && <Pin mark={marks[place]} />}
        </span>
      ))}
    </span>
  );
}

/** Full for an exact peg, a ring for a misplaced one, and an empty hole otherwise. */
export function Pin({ mark }: { mark: Mark }) {
  return <i class={`pin ${mark}`} />;
}

export function Pins({ pegs, counts, label }: { pegs: number; counts?: Counts; label?: string }) {
  const { exact = 0, misplaced = 0 } = counts ?? {};
  const named = label ? ({ role: "img", "aria-label": label, title: label } as const) : {};
  if (pegs > MOST_PINS) {
    return (
      <span class="pins counted" {...named}>
        {counts && (
          <>
            <Pin mark="exact" />
            <span>{exact}</span>
            <Pin mark="misplaced" />
            <span>{misplaced}</span>
          </>
        )}
      </span>
    );
  }
  const mark = (index: number) =>
    index < exact ? "exact" : index < exact + misplaced ? "misplaced" : "absent";
  return (
    <span class="pins" style={{ "--across": Math.ceil(pegs / 2) }} {...named}>
      {Array.from({ length: pegs }, (_, index) => (
        <Pin key={index} mark={mark(index)} />
      ))}
    </span>
  );
}
