// What the coach draws in a cell, centred on the origin. Each mark has a shape of its own.

import { say } from "../session/device";
import type { MarksView } from "../session/types";

/** Fills an empty cell, or stands at the corner of one that holds something else. */
export function Star({ corner }: { corner: boolean }) {
  return (
    <g transform={corner ? "translate(30 -30) scale(.62)" : undefined}>
      <circle r="30" />
      <path d="M0-19 5.6-7.2 18.5-5.5 9 3.4 11.4 16.2 0 10l-11.4 6.2L-9 3.4l-9.5-8.9 12.9-1.7z" />
    </g>
  );
}

export function Claim() {
  return <path class="mark-claim" d="M0-27 27 0 0 27-27 0z" />;
}

/** The two cells of a pair carry the same letter. */
export function PairEnd({ index }: { index: number }) {
  const round = Math.floor(index / 26);
  return (
    <g class="mark-pair">
      <rect x="-23" y="-23" width="46" height="46" rx="9" />
      <text dy="0.35em">{String.fromCharCode(65 + (index % 26)) + (round || "")}</text>
    </g>
  );
}

/** What the marks of a plan mean. */
export function MarksKey({ marks: { claims, pairs } }: { marks: MarksView }) {
  const kinds = [
    { id: "web-claim", mark: <Claim />, count: claims.length },
    { id: "web-pair", mark: <PairEnd index={0} />, count: pairs.length },
  ] as const;
  return (
    <>
      {kinds
        .filter(({ count }) => count > 0)
        .map(({ id, mark }) => (
          <p class="marks-key help" key={id}>
            <svg viewBox="-32 -32 64 64" aria-hidden="true">
              {mark}
            </svg>
            {say(id)}
          </p>
        ))}
    </>
  );
}
