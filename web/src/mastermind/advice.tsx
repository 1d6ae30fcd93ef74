// What the engine makes of the clues: the steps of a deduction, the codes left, a guess to play,
// or how to end a conflict.

import { useLayoutEffect, useState } from "preact/hooks";
import { say } from "../session/device";
import type { PegsView, StepView } from "../session/types";
import { Button } from "../ui/button";
import { Code } from "./peg";

/** The likeliest corrections come first, and the others only on demand. */
const FIRST_CORRECTIONS = 4;

interface Props {
  board: PegsView;
  onPick: (pegs: number[]) => void;
  onCorrect: (choice: number) => void;
}

export function Advice({ board: { colors, findings, suggestion }, onPick, onCorrect }: Props) {
  const [shown, setShown] = useState(FIRST_CORRECTIONS);
  const conflict = findings?.conflict.join();
  useLayoutEffect(() => setShown(FIRST_CORRECTIONS), [conflict]);
  return (
    <>
      {suggestion && (
        <section class="card advice">
          <div class="card-head">
            <Code pegs={suggestion.guess.pegs} colors={colors} />
            <Button label={say("web-use-guess")} onClick={() => onPick(suggestion.guess.pegs)} />
          </div>
          <p>{suggestion.sentences.join(" ")}</p>
        </section>
      )}
      {findings && (
        <section class="card advice">
          <p class={conflict ? "refusal" : "summary"}>{findings.summary}</p>
          {findings.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          {findings.codes.length > 0 && (
            <ul class="codes">
              {findings.codes.map((code) => (
                <li key={code.text}>
                  <button type="button" onClick={() => onPick(code.pegs)}>
                    <Code pegs={code.pegs} colors={colors} />
                  </button>
                </li>
              ))}
            </ul>
          )}
          {findings.corrections.length > 0 && (
            <div class="corrections">
              {findings.corrections.slice(0, shown).map(({ text }, choice) => (
                <Button key={text} label={text} onClick={() => onCorrect(choice)} />
              ))}
              {shown < findings.corrections.length && (
                <Button
                  icon="plus"
                  label={say("web-more-corrections")}
                  onClick={() => setShown(Infinity)}
                />
              )}
            </div>
          )}
        </section>
      )}
    </>
  );
}

/** The board lights the clues and the pegs of the step in `focus`. */
export function Steps(props: {
  steps: StepView[];
  focus: StepView | undefined;
  onPick: (step: StepView) => void;
}) {
  if (props.steps.length === 0) return null;
  return (
    <section class="card advice deduction">
      <p class="help">{say("mm-steps-heading")}</p>
      <ol>
        {props.steps.map((step, index) => (
          <li key={step.text}>
            <button
              type="button"
              aria-pressed={step === props.focus}
              onClick={() => props.onPick(step)}
            >
              <b>{index + 1}</b>
              <span>
                <small>{step.title}</small> {step.text}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
