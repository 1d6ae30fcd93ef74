// What is going on: who plays, what to do now, and what the coach has to say.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Disc } from "../connect4/disc";
import { spell } from "../mastermind/peg";
import { say, session } from "../session/device";
import type { Driver } from "../session/driver";
import type { View } from "../session/types";

export function Head({ view }: { view: View }) {
  const grid = "grid" in view.scene ? view.scene.grid : undefined;
  const pegs = "pegs" in view.scene ? view.scene.pegs : undefined;
  const row = view.course ? undefined : pegs?.rows.at(-1);
  const step = view.course?.exploring ? undefined : view.course?.steps[view.course.selected];
  const disc = view.players.length === 0 && grid && (step?.player ?? grid.to_move);
  // Against the computer, Mastermind's status already says who does what.
  const named = grid || view.players.every(({ person }) => person) ? view.players : [];
  const count = pegs?.findings?.conflict.length === 0 && pegs.findings.summary;
  return (
    <div class="table-head">
      {named.length > 0 && (
        <ul class="players">
          {named.map(({ side, role, name, active, connected }, index) => (
            <li key={side} class={`player-${index + 1}`} aria-current={active}>
              {grid ? <Disc player={index + 1} /> : <small>{role}</small>}
              {name}
              {connected !== null && (
                <span
                  class={connected ? "presence here" : "presence"}
                  role="img"
                  aria-label={say("web-presence", { connected: String(connected) })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      <div class={view.over ? "status final" : "status"} data-thinking={view.thinking}>
        {disc && <Disc player={disc} />}
        <p role="status">
          {pegs && row && (
            <span class="unseen">
              {say("web-row", {
                guess: spell(row.guess.pegs, pegs.colors),
                counts: row.counts,
              })}{" "}
            </span>
          )}
          {view.last_move && <small>{view.last_move} </small>}
          <strong>{view.status}</strong>
        </p>
        {count && (
          <span class="codes-left" aria-hidden="true">
            {count}
          </span>
        )}
        <span class="thinking" aria-hidden="true">
          {view.thinking && [1, 2, 3].map((dot) => <i key={dot} />)}
        </span>
      </div>
      {view.score && <p class="help score">{view.score}</p>}
    </div>
  );
}

/** Hints, reasons and refusals, which are announced as they come. */
export function Notes({ view, last, children }: Driver & { children: ComponentChildren }) {
  const pegs = "pegs" in view.scene ? view.scene.pegs : undefined;
  const refusals = [last.refused && session.say(last.refused), view.failure].filter(Boolean);

  // The answer to a button, and whatever stops the game, must not wait below the screen's edge.
  // A review keeps its board in sight instead.
  const box = useRef<HTMLDivElement>(null);
  const pressed = last.action && "press" in last.action && last.action.press;
  const asked = pressed && pressed !== "undo" && (!view.course || pressed === "why");
  const awaited = [
    ...refusals,
    ...(view.course ? [] : view.notes),
    ...(pegs?.findings?.conflict ?? []),
    ...(asked
      ? [pegs?.steps.at(-1)?.text, pegs?.findings?.summary, pegs?.suggestion?.guess.text]
      : []),
  ].join("");
  useLayoutEffect(() => {
    if (awaited) box.current?.scrollIntoView({ block: "nearest" });
  }, [awaited]);

  return (
    <div class="notes" ref={box} aria-live="polite">
      {refusals.map((text) => (
        <p class="refusal" key={text}>
          {text}
        </p>
      ))}
      {view.notes.length > 0 && (
        <div class="note">
          {view.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
      {children}
    </div>
  );
}
