// The decoding board: the secret under its lid, the rows of guesses, and the player's dock.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../session/device";
import type { LitView, PegsView } from "../session/types";
import { Code, type Counts, Peg, Pin, Pins } from "./peg";

/** A long game shows only this many of its empty rows. */
const MOST_EMPTY_ROWS = 12;

interface Props {
  board: PegsView;
  /** How many rows to draw, played or not. */
  turns: number;
  /** What stands in the place of the secret. */
  lid: ComponentChildren;
  /** The row in play or under review. It may bring holes and counts in place of its own. */
  current: { index: number; holes?: ComponentChildren; counts?: Counts } | undefined;
  lit: LitView[];
  /** Drawn at the end of each answered row. */
  tools: ((index: number) => ComponentChildren) | undefined;
  children: ComponentChildren;
}

export function Tray({ board, turns, lid, current, lit, tools, children }: Props) {
  const { pegs, rows, colors } = board;
  const used = Math.max(rows.length, (current?.index ?? -1) + 1);
  const total = Math.max(used, Math.min(turns, used + MOST_EMPTY_ROWS));

  // The rows get the height that the lid and the dock leave, and only a script can tell that.
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [box, tray] = [list.current, list.current?.parentElement];
    if (!box || !tray) return;
    box.style.setProperty("--rest", `${tray.offsetHeight - box.offsetHeight}px`);
    box.style.setProperty("--row", `${box.firstElementChild?.clientHeight ?? 0}px`);
  });
  const followed = lit.at(-1)?.clue ?? current?.index ?? used - 1;
  useLayoutEffect(() => {
    const [box, row] = [list.current, list.current?.children[followed]];
    if (!box || !(row instanceof HTMLElement)) return;
    box.scrollTop = row.offsetTop + 1.15 * row.offsetHeight - box.clientHeight;
  }, [followed, used]);

  const contents = (index: number) => {
    const row = rows[index];
    if (current?.holes && index === current.index) {
      return [current.holes, <Pins key="pins" pegs={pegs} counts={current.counts} />];
    }
    if (!row) return [<Holes key="holes" pegs={pegs} />, <Pins key="pins" pegs={pegs} />];
    const places = lit.find(({ clue }) => clue === index)?.places;
    return [
      <Code key="code" pegs={row.guess.pegs} colors={colors} marks={row.marks} lit={places} />,
      <Pins key="answer" pegs={pegs} counts={row} label={row.counts} />,
      tools?.(index),
    ];
  };
  return (
    <div class="tray-room">
      <div class="tray" style={{ "--pegs": pegs, "--rows": Math.max(turns, rows.length, 7) }}>
        {lid && (
          <div class="row lid">
            <span class="row-number" />
            {lid}
            <Pins pegs={pegs} />
          </div>
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <ol class="rows" ref={list} tabIndex={0} aria-label={say("web-rows")}>
          {Array.from({ length: total }, (_, index) => (
            <li
              key={index}
              class={rows[index]?.conflict ? "row conflict" : "row"}
              aria-current={index === current?.index}
              aria-hidden={index >= used}
            >
              <span class="row-number">{index + 1}</span>
              {contents(index)}
            </li>
          ))}
        </ol>
        <p class="legend" aria-hidden="true">
          <Pin mark="exact" /> {say("web-exact")} <Pin mark="misplaced" /> {say("web-misplaced")}
        </p>
        {children}
      </div>
    </div>
  );
}

/** A row with nothing in it, or with a secret that is `covered`. */
export function Holes({ pegs, covered }: { pegs: number; covered?: boolean }) {
  return (
    <span class="code" aria-hidden={covered}>
      {Array.from({ length: pegs }, (_, hole) => (
        <span key={hole} class="hole">
          {covered && <Peg />}
        </span>
      ))}
    </span>
  );
}
