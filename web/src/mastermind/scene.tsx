// Mastermind on the table screen. What the board takes is the view's `entry`.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type MessageId, say } from "../session/device";
import type { Driver } from "../session/driver";
import type { Action, Entry, PegsView } from "../session/types";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { Advice, Steps } from "./advice";
import { Dock } from "./dock";
import { DraftHoles, useDraft } from "./draft";
import { Code } from "./peg";
import { Holes, Tray } from "./tray";

const VERBS: Partial<Record<Entry, MessageId>> = {
  secret: "web-hide",
  code: "web-guess",
  counts: "web-answer",
  clue: "web-add-clue",
};

interface Props extends Driver {
  board: PegsView;
  /** Places the board and the advice on the screen. */
  layout: (stage: ComponentChildren, advice: ComponentChildren) => preact.JSX.Element;
}

export function PegsScene({ board, view, act, layout }: Props) {
  const { colors, rows, steps, suggestion, turns } = board;
  const draft = useDraft(board.pegs);
  /** The clue being changed. */
  const [edited, setEdited] = useState<number | null>(null);
  const [picked, setPicked] = useState<string>();
  const step = steps.find(({ text }) => text === picked) ?? steps.at(-1);

  // The dock stays while the other side answers, so that the focus and the layout stay too.
  const kept = useRef<Entry | null>(null);
  const stays = view.thinking && (kept.current === "code" || kept.current === "counts");
  kept.current = view.entry ?? (stays ? kept.current : null);
  const takesClues = view.entry === "clue";
  const entry = takesClues && view.over && edited === null ? null : kept.current;
  // With no turns to use up, a code is a try at the secret itself.
  const isTry = entry === "code" && turns === null;
  const takes = { pegs: entry !== "counts", counts: entry === "counts" || entry === "clue" };
  // Only a breaker at this screen could see it.
  const masked = entry === "secret" && view.players[0]?.connected === null;

  const edit = (index: number | null) => {
    const row = rows[index ?? -1];
    setEdited(index);
    draft.reset(row?.guess.pegs, row?.exact, row?.misplaced);
  };
  // Undo or another tab may change the clues: the one being edited is then no longer the same.
  const clues = JSON.stringify(rows.map(({ guess, counts }) => [guess.text, counts]));
  useLayoutEffect(() => {
    if (edited !== null || draft.offered) edit(null);
  }, [clues]);
  // The suggested guess waits in the holes, unless the player has started on another.
  useLayoutEffect(() => {
    if (takesClues && suggestion && draft.pegs.length === 0) draft.offer(suggestion.guess.pegs);
  }, [suggestion?.guess.text, clues, edited]);

  const change = (action: Action) => act(action) && edit(null);
  const submit = () => {
    const pegs = draft.code ?? [];
    const counts = draft.counts ?? [0, 0];
    if (entry === "counts") change({ counts });
    else if (entry === "clue") change({ clue: { index: edited, pegs, counts } });
    else if (!isTry) change({ pegs });
    // A wrong try stays in its holes, to be compared with the clue that it breaks.
    else if (act({ pegs })) draft.offer(pegs);
  };

  const holes = <DraftHoles draft={draft} colors={colors} masked={masked} />;
  const lid = () => {
    if (entry === "secret" || isTry) return holes;
    if (board.secret) return <Code pegs={board.secret.pegs} colors={colors} />;
    return !takesClues && <Holes pegs={board.pegs} covered />;
  };
  const current = () => {
    const [exact = 0, misplaced = 0] = draft.counts ?? [];
    const counts = takes.counts ? { exact, misplaced } : undefined;
    const row = { index: edited ?? rows.length, counts };
    if (view.course) return { index: view.course.selected };
    if (board.guess) return { ...row, holes: <Code pegs={board.guess.pegs} colors={colors} /> };
    return entry === "clue" || (entry === "code" && !isTry) ? { ...row, holes } : undefined;
  };
  const rowButton = (index: number) => (
    <button
      type="button"
      class={view.course ? "whole-row" : "round-button"}
      aria-label={say(view.course ? "web-select-row" : "web-edit-clue", { number: index + 1 })}
      onClick={() => (view.course ? act({ select: index }) : edit(index))}
    >
      {!view.course && <Icon name="edit" />}
    </button>
  );
  const verb = isTry ? "web-check" : edited !== null ? "web-change-clue" : entry && VERBS[entry];

  return layout(
    <Tray
      board={board}
      turns={view.over || entry === "correction" ? 0 : (turns ?? (rows.length > 0 ? 0 : 3))}
      lid={lid()}
      current={current()}
      lit={step?.lit ?? []}
      tools={view.course || takesClues ? rowButton : undefined}
    >
      {verb && (
        <Dock
          board={board}
          draft={draft}
          takes={takes}
          masked={masked}
          verb={verb}
          open={view.entry !== null}
          onSubmit={submit}
        />
      )}
      {edited !== null && (
        <div class="buttons">
          <Button icon="close" label={say("web-leave-clue")} onClick={() => edit(null)} />
          <Button
            icon="trash"
            label={say("web-remove-clue")}
            onClick={() => change({ remove: edited })}
          />
        </div>
      )}
    </Tray>,
    <>
      <Steps steps={steps} focus={step} onPick={({ text }) => setPicked(text)} />
      <Advice
        board={board}
        onPick={(pegs) => draft.fill(pegs)}
        onCorrect={(correct) => change({ correct })}
      />
    </>,
  );
}
