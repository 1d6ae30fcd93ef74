// The fields of the forms.

import { useId } from "preact/hooks";
import { say } from "../session/device";
import type { ChoiceView } from "../session/types";
import { Icon } from "./icon";

interface Field {
  label: string;
  /** Drawn before the label. */
  badge?: preact.ComponentChild;
  value: string;
  wrong?: boolean;
  onChange: (value: string) => void;
}

/** One of a few options, all in sight. The lessons that are `done` have a tick. */
export function Choice(props: Field & { choices: ChoiceView[]; help: string; done: string[] }) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>
        {props.badge}
        {props.label}
      </legend>
      <div class="choice-options">
        {props.choices.map(({ key: value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>
              {label}
              {props.done.includes(value) && (
                <>
                  <Icon name="check" />
                  <i class="unseen"> ({say("web-lesson-done")})</i>
                </>
              )}
            </span>
          </label>
        ))}
      </div>
      <p class="help">{props.help}</p>
    </fieldset>
  );
}

interface StepperProps extends Field {
  min: number;
  max: number;
  /** What an empty field means, if it may be left empty. */
  blank?: string | null;
}

/** A whole number, typed or stepped. What is typed stays as it is, right or wrong. */
export function Stepper({ label, badge, value, min, max, blank, wrong, onChange }: StepperProps) {
  const id = useId();
  const step = (by: number) => {
    const number = (Number.parseInt(value, 10) || 0) + by;
    onChange(blank && number < min ? "" : String(Math.min(Math.max(number, min), max)));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by) step(by);
  };
  return (
    <div class="stepper" data-repeats>
      <label for={id}>
        {badge}
        {label}
      </label>
      <div>
        <button type="button" aria-label={say("web-less", { label })} onClick={() => step(-1)}>
          <Icon name="minus" />
        </button>
        <input
          id={id}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={value}
          placeholder={blank ?? undefined}
          aria-invalid={wrong}
          onFocus={(event) => event.currentTarget.select()}
          onKeyDown={onKeyDown}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        <button type="button" aria-label={say("web-more", { label })} onClick={() => step(1)}>
          <Icon name="plus" />
        </button>
      </div>
    </div>
  );
}

/** A `multiline` field grows with its text. */
export function TextField(props: Field & { help: string; multiline: boolean }) {
  const id = useId();
  const field = {
    id,
    value: props.value,
    "aria-describedby": `${id}-help`,
    "aria-invalid": props.wrong,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    onInput: (event: { currentTarget: { value: string } }) =>
      props.onChange(event.currentTarget.value),
  } as const;
  const rows = Math.min(Math.max(props.value.split("\n").length, 2), 12);
  return (
    <div class="text-field">
      <label for={id}>{props.label}</label>
      {props.multiline ? <textarea rows={rows} {...field} /> : <input type="text" {...field} />}
      <p class="help" id={`${id}-help`}>
        {props.help}
      </p>
    </div>
  );
}
