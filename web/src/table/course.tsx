// The course of a reviewed game, a bar a step: who is ahead, or how many codes are left.

import { Disc } from "../connect4/disc";
import { say } from "../session/device";
import type { Driver } from "../session/driver";
import type { Course, StepReport } from "../session/types";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";

export function Graph({ course, act }: { course: Course; act: Driver["act"] }) {
  const { steps, selected, signed, exploring } = course;
  const last = steps.length - 1;
  const select = (index: number) => act({ select: Math.max(index, 0) });
  // Off the game, the arrows go along the line that is being explored.
  useKeys((key) => {
    if (document.activeElement?.closest(".columns")) return false;
    if (key === "ArrowLeft") exploring ? act({ press: "undo" }) : select(selected - 1);
    else if (key === "ArrowRight") exploring ? act({ press: "forward" }) : select(selected + 1);
    else if (key === "Home" || key === "End") select(key === "Home" ? 0 : last);
    else return false;
    return true;
  });
  return (
    <div class="steps">
      <Button
        bare
        repeats
        icon="previous"
        label={say("web-previous-move")}
        enabled={selected > 0}
        onClick={() => select(selected - 1)}
      />
      <div class={signed ? "graph signed" : "graph"} data-exploring={exploring}>
        {signed && (
          <div class="graph-sides">
            <Disc player={1} />
            <Disc player={2} />
          </div>
        )}
        <div class="graph-bars" style={{ "--moves": steps.length }} data-repeats>
          {steps.map(({ number, report }, index) => (
            <span
              key={number}
              class={index === selected ? "bar selected" : "bar"}
              data-sign={report?.sign}
            >
              {report && <Bar report={report} signed={signed} />}
            </span>
          ))}
          {/* Unseen, over the bars: it gives them dragging, keys and a name. */}
          <input
            type="range"
            min={0}
            max={last}
            value={selected}
            aria-label={say("web-graph")}
            aria-valuetext={steps[selected]?.title}
            onInput={(event) => select(event.currentTarget.valueAsNumber)}
          />
        </div>
      </div>
      <Button
        bare
        repeats
        icon="next"
        label={say("web-next-move")}
        enabled={selected < last}
        onClick={() => select(selected + 1)}
      />
    </div>
  );
}

function Bar({ report: { height, estimated }, signed }: { report: StepReport; signed: boolean }) {
  const side = signed ? ["player-2", "level", "player-1"][Math.sign(height) + 1] : "codes-bar";
  return <i class={side} data-estimated={estimated} style={{ "--size": Math.abs(height) }} />;
}
