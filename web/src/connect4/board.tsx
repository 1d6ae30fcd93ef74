// A board to play on: the drawing, under a button for each column.

import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../session/device";
import type { Driver } from "../session/driver";
import type { GridView } from "../session/types";
import { useKeys } from "../ui/keys";
import { Disc } from "./disc";
import { Drawing } from "./drawing";

export function Board({ grid: board, view, act }: Driver & { grid: GridView }) {
  const { columns, height, to_move, values, suggestion } = board;
  const onDrop = (drop: number) => act({ drop });
  const group = useRef<HTMLFieldSetElement>(null);
  // Only one column is a tab stop; the arrows reach the others.
  const [cursor, setCursor] = useState(columns.length >> 1);

  // A board that is larger than the screen follows the star, or else the last move.
  const room = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = room.current;
    if (!box) return;
    const isTall = box.getBoundingClientRect().bottom + scrollY > innerHeight;
    if (!isTall && box.scrollWidth <= box.clientWidth) return;
    const mark = box.querySelector(suggestion ? ".mark-suggestion" : ".mark-last, .mark-winning");
    mark?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [board.position, suggestion?.column]);

  const aim = (column: number) => {
    const buttons = group.current?.querySelectorAll("button");
    buttons?.[(column + columns.length) % columns.length]?.focus();
  };
  useKeys((key) => {
    const named = columns.findIndex(({ label }) => label.toLowerCase() === key.toLowerCase());
    const aiming = group.current?.contains(document.activeElement);
    if (named >= 0) onDrop(named);
    // In a review, the arrows go from move to move, until Tab brings the focus here.
    else if (view.course && !aiming) return false;
    else if (key === "ArrowLeft") aim(aiming ? cursor - 1 : cursor);
    else if (key === "ArrowRight") aim(aiming ? cursor + 1 : cursor);
    else if (key === "ArrowDown" && aiming) onDrop(cursor);
    else return false;
    return true;
  });

  return (
    <div class="board-room" ref={room}>
      <div
        class="board"
        style={{ "--width": columns.length, "--height": height }}
        data-position={board.position}
      >
        <Drawing board={board} />
        <fieldset class="columns" ref={group} aria-label={say("web-board")}>
          {columns.map(({ label, discs, playable }, column) => {
            const value = values.find((value) => value.column === column);
            const contents = discs.map((player) => say("web-disc", { player })).join(", ");
            const name = say("web-column", { label, count: discs.length, discs: contents });
            return (
              <button
                key={label}
                type="button"
                class="column"
                tabIndex={column === cursor ? 0 : -1}
                title={value?.text}
                aria-disabled={!(view.entry === "column" && playable)}
                onFocus={() => setCursor(column)}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => onDrop(column)}
              >
                <span class="unseen">{value ? `${name} (${value.text})` : name}</span>
                <span class="column-head" aria-hidden="true">
                  {value && (
                    <span class={`value ${value.outlook} ${value.best ? "best" : ""}`}>
                      {value.short}
                    </span>
                  )}
                  <span class="column-label">{label}</span>
                </span>
                {to_move && !value && <Disc player={to_move} />}
              </button>
            );
          })}
        </fieldset>
      </div>
    </div>
  );
}
