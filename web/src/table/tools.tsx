// The view's buttons. The session names them; this gives each an icon and a place.

import type { Driver } from "../session/driver";
import type { ButtonView, Button as Name } from "../session/types";
import { Button } from "../ui/button";
import type { IconName } from "../ui/icon";

/** A sequel leads on from here, and gets a wide button. A step can be taken again and again. */
type Look = [icon: IconName, kind?: "sequel" | "step"];

/** A button that is not here stands in the toolbar, with an arrow. */
const LOOKS: Partial<Record<Name, Look>> = {
  hint: ["hint"],
  undo: ["undo", "step"],
  redo: ["redo", "step"],
  values: ["eye"],
  count: ["eye"],
  marks: ["mark"],
  why: ["find"],
  reveal: ["eye"],
  restart: ["plus"],
  resign: ["flag"],
  "key-move": ["flag"],
  "next-mistake": ["mark", "step"],
  better: ["star"],
  forward: ["play", "step"],
  return: ["back", "sequel"],
  review: ["graph", "sequel"],
  rematch: ["again", "sequel"],
  another: ["puzzle", "sequel"],
  agree: ["check", "sequel"],
  decline: ["close", "sequel"],
  find: ["find", "sequel"],
  retry: ["again", "sequel"],
  lesson: ["book", "sequel"],
  plan: ["mark", "sequel"],
};

export function isSequel({ button, primary }: ButtonView): boolean {
  return primary || LOOKS[button]?.[1] === "sequel";
}

export function Buttons({ buttons, act }: { buttons: ButtonView[]; act: Driver["act"] }) {
  return (
    <>
      {buttons.map(({ button, label, enabled, on, primary }) => {
        const [icon, kind] = LOOKS[button] ?? ["next"];
        return (
          <Button
            key={button}
            {...{ icon, label, enabled, primary }}
            pressed={on}
            repeats={kind === "step"}
            onClick={() => act({ press: button })}
          />
        );
      })}
    </>
  );
}
