// The foot of the board: the colours, the two counts, and the keys that fill them in.

import { useRef } from "preact/hooks";
import { type MessageId, say } from "../session/device";
import type { PegsView } from "../session/types";
import { Button } from "../ui/button";
import { Stepper } from "../ui/fields";
import { useKeys } from "../ui/keys";
import { type Draft, isCount } from "./draft";
import { Peg, Pin } from "./peg";

interface Props {
  board: PegsView;
  draft: Draft;
  takes: { pegs: boolean; counts: boolean };
  masked: boolean;
  /** The label of the button that hands the draft in. */
  verb: MessageId;
  /** Whether the table takes it now. */
  open: boolean;
  onSubmit: () => void;
}

export function Dock({ board, draft, takes, masked, verb, open, onSubmit }: Props) {
  const { colors, pegs } = board;
  const previous = board.rows.at(-1)?.guess.pegs;
  const isReady = () => open && (!takes.pegs || !!draft.code) && (!takes.counts || !!draft.counts);
  const form = useRef<HTMLFormElement>(null);
  // Otherwise Enter would press whichever button was clicked last.
  const aimAtSubmit = () =>
    form.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });

  const colorOf = (key: string) =>
    takes.pegs ? colors.findIndex(({ keys }) => keys.includes(key.toLowerCase())) : -1;
  // Where digits name colours, they are pegs until the row is full, and counts after that.
  const write = (key: string): boolean => {
    if (takes.counts && /^\d$/.test(key) && (colorOf(key) < 0 || draft.code)) {
      if (open) draft.countDigit(key);
      // A third digit shows that they were another code than the one offered.
      const { digits, offered } = draft;
      if (offered && digits.length > 2 && digits.every((digit) => colorOf(digit) >= 0)) {
        draft.reset();
        digits.forEach(write);
      }
    } else if (colorOf(key) >= 0) draft.place(colorOf(key));
    else return false;
    return true;
  };
  const edit = (key: string): boolean => {
    if (key === "Backspace" || key === "Delete") draft.erase();
    else if (key === "ArrowLeft") draft.aim(draft.cursor - 1);
    else if (key === "ArrowRight") draft.aim(draft.cursor + 1);
    else if (key === "ArrowUp" && previous) draft.fill(previous);
    else return false;
    return true;
  };
  useKeys((key) => {
    if (key === "Enter") form.current?.requestSubmit();
    else if (!write(key) && !(takes.pegs && edit(key))) return false;
    aimAtSubmit();
    return true;
  });

  const spoken = draft.pegs
    .map((peg) => colors[peg ?? -1])
    .map((it) => it && (masked ? "?" : it.name));
  return (
    <form
      ref={form}
      class={masked ? "dock masked" : "dock"}
      onMouseUp={({ target }) => target instanceof HTMLInputElement || aimAtSubmit()}
      onSubmit={(event) => {
        event.preventDefault();
        if (isReady()) onSubmit();
      }}
    >
      {takes.pegs && (
        <fieldset
          class="palette"
          aria-label={say("web-palette")}
          style={{ "--colours": colors.length }}
          data-repeats
        >
          {colors.map((color, index) => (
            <button
              key={color.symbol}
              type="button"
              aria-label={color.name}
              title={color.name}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => draft.place(index)}
            >
              <Peg {...color} />
            </button>
          ))}
        </fieldset>
      )}
      <p class="unseen" aria-live="polite">
        {spoken.join(" ")}
      </p>
      {takes.counts && (
        <div class="counts">
          {(["exact", "misplaced"] as const).map((mark, which) => (
            <Stepper
              key={mark}
              label={say(`web-${mark}`)}
              badge={<Pin mark={mark} />}
              value={draft.typed[which] ?? ""}
              wrong={!isCount(draft.typed[which] ?? "")}
              min={0}
              max={pegs}
              onChange={(text) => draft.count(which, text)}
            />
          ))}
        </div>
      )}
      <div class="dock-buttons">
        {takes.pegs && !masked && (
          <Button
            bare
            icon="copy"
            label={say("web-copy-guess")}
            enabled={!!previous}
            onClick={() => draft.fill(previous ?? [])}
          />
        )}
        {takes.pegs && (
          <Button
            bare
            repeats
            icon="erase"
            label={say("web-erase")}
            onClick={() => draft.erase()}
          />
        )}
        <Button primary icon="check" label={say(verb)} enabled={isReady()} />
      </div>
    </form>
  );
}
