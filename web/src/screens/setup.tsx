// The form that starts an activity, as the session describes and checks it.

import { useState } from "preact/hooks";
import { Disc } from "../connect4/disc";
import { rename } from "../platform/address";
import { hostRoom } from "../remote/server";
import { say, session } from "../session/device";
import { play } from "../session/driver";
import { isLesson } from "../session/lessons";
import type { Field, FieldView, Form, Options } from "../session/types";
import { Button } from "../ui/button";
import { Choice, Stepper, TextField } from "../ui/fields";
import { attempt } from "../ui/notices";
import { Page } from "../ui/page";
import { useCoachWords } from "../ui/words";

const BADGES: Partial<Record<Field, preact.JSX.Element>> = {
  first: <Disc player={1} />,
  second: <Disc player={2} />,
};

interface Props {
  activity: string;
  filled: Options;
}

/** The form that lists the lessons, once their titles have arrived. */
export function Lessons(props: Props) {
  return useCoachWords() ? <Setup {...props} /> : <Page title={say("web-lessons")} />;
}

export function Setup({ activity, filled }: Props) {
  const [options, setOptions] = useState(() => JSON.stringify(filled));
  const form: Form = JSON.parse(session.form(activity, options));
  const set = (field: Field, value: string) => {
    const changed = session.set(options, field, value);
    rename(undefined, { options: JSON.parse(changed) });
    setOptions(changed);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (form.refusal) return;
    const isRoom = activity.endsWith("-room");
    attempt(() => (isRoom ? hostRoom(activity, options) : play(session.submit(activity, options))));
  };
  return (
    <Page title={form.title} subtitle={isLesson(activity) ? undefined : say("web-options")}>
      <form class="narrow setup" noValidate onSubmit={submit}>
        {form.sections.map((fields, index) => (
          <section class="card fields" key={index}>
            {fields.map((view) => (
              <Input key={view.field} view={view} onChange={(value) => set(view.field, value)} />
            ))}
          </section>
        ))}
        <div class="setup-end">
          <p class="refusal" role="alert">
            {form.refusal}
          </p>
          <Button primary icon="play" label={say("web-start")} enabled={!form.refusal} />
        </div>
      </form>
    </Page>
  );
}

function Input({ view, onChange }: { view: FieldView; onChange: (value: string) => void }) {
  const { field, input, label, note, value, wrong } = view;
  const props = { label, value, wrong, onChange, badge: BADGES[field] };
  if ("number" in input) return <Stepper {...props} {...input.number} />;
  if ("choice" in input) {
    const done = isLesson(field) ? session.lessonsDone() : [];
    return <Choice {...props} choices={input.choice} help={note} done={done} />;
  }
  return <TextField {...props} {...input.text} help={note} />;
}
