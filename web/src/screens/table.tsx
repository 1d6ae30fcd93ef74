// The screen of every activity: what is going on, the board, then the buttons and the coach's notes.

import type { ComponentChildren } from "preact";
import { Board } from "../connect4/board";
import { MarksKey } from "../connect4/marks";
import { Values } from "../connect4/values";
import { PegsScene } from "../mastermind/scene";
import { go } from "../platform/address";
import { type MessageId, say, session } from "../session/device";
import { play, useDriver } from "../session/driver";
import { isLesson } from "../session/lessons";
import type { Table } from "../session/table";
import type { Activity, Request, View } from "../session/types";
import { Graph } from "../table/course";
import { Share, SharedLink } from "../table/share";
import { Head, Notes } from "../table/status";
import { Buttons, isSequel } from "../table/tools";
import { Button } from "../ui/button";
import type { IconName } from "../ui/icon";
import { usePaste } from "../ui/keys";
import { Page } from "../ui/page";

/** `children` stand in the toolbar, in place of the way to the form. */
export function TableScreen({ table, children }: { table: Table; children?: ComponentChildren }) {
  const driver = useDriver(table);
  const { view, act } = driver;
  const { scene, course } = view;
  usePaste((text) => {
    const isForTheBoard = "pegs" in scene && view.entry && !session.at(text);
    if (isForTheBoard) act({ type: text.trim() });
    else play(JSON.stringify({ open: [text, view.options] } satisfies Request));
  });

  const sequels = view.buttons.filter(isSequel);
  const waysOn = sequels.length > 0 && (
    <div class="buttons">
      <Buttons buttons={sequels} act={act} />
    </div>
  );
  // A challenge is nothing but its link.
  const inSight = view.activity === "challenge" ? view.links : [];
  // A lesson needs the room of the rules for its words, and has them before its buttons.
  const teaches = isLesson(view.activity);
  const subtitle = [view.subtitle, !teaches && view.rules].filter(Boolean).join(" · ");
  const layout = (stage: ComponentChildren, advice: ComponentChildren) => (
    <div class={`table ${"grid" in scene ? "connect4" : "mastermind"} ${course ? "review" : ""}`}>
      <Head view={view} />
      <div class="table-stage">{stage}</div>
      <div class="table-panel">
        {course && course.steps.length > 0 && <Graph course={course} act={act} />}
        {inSight.map((link) => (
          <div class="card" key={link.label}>
            <SharedLink {...link} />
          </div>
        ))}
        {!course && waysOn}
        {teaches && <Notes {...driver}>{advice}</Notes>}
        <div class="toolbar">
          <Buttons buttons={view.buttons.filter((button) => !isSequel(button))} act={act} />
          {view.links.length > inSight.length && (
            <Share view={view} record={() => table.record()} />
          )}
          {children ?? (!course && <Forms view={view} />)}
        </div>
        {!teaches && <Notes {...driver}>{advice}</Notes>}
        {course && waysOn}
        {course && course.headline.length > 0 && (
          <p class="headline">{course.headline.join(" ")}</p>
        )}
        {view.practice && <p class="help">{view.practice}</p>}
      </div>
    </div>
  );
  return (
    <Page title={view.title} subtitle={subtitle}>
      {"grid" in scene ? (
        layout(
          <Board grid={scene.grid} {...driver} />,
          <>
            <MarksKey marks={scene.grid.marks} />
            <Values grid={scene.grid} />
          </>,
        )
      ) : (
        <PegsScene board={scene.pegs} layout={layout} {...driver} />
      )}
    </Page>
  );
}

/** The forms that a table leads to, where that is more than its own under "Options". */
const FORMS: Partial<Record<Activity, [Activity, IconName, MessageId][]>> = {
  connect4: [["connect4", "plus", "web-new"]],
  mastermind: [["mastermind", "plus", "web-new"]],
  "connect4-lesson": [["connect4-lesson", "book", "web-lessons"]],
  "mastermind-lesson": [["mastermind-lesson", "book", "web-lessons"]],
  analysis: [
    ["analysis", "edit", "web-position"],
    ["connect4", "play", "web-play-on"],
  ],
};

function Forms({ view: { activity, options } }: { view: View }) {
  const forms = FORMS[activity] ?? [[activity, "sliders", "web-options"]];
  return (
    <>
      {forms.map(([form, icon, label]) => (
        <Button
          key={form}
          icon={icon}
          label={say(label)}
          onClick={() => go(`#setup/${form}`, { options })}
        />
      ))}
    </>
  );
}
