// The colour of each of the session's paints, and an ink that reads on it.

import type { Paint } from "../session/types";

type Inks = readonly [fill: string, ink: string];

const DARK = "#161a33";
const NAMED: Record<Extract<Paint, string>, Inks> = {
  red: ["#d8322b", "#fff"],
  yellow: ["#ffc531", DARK],
  blue: ["#2f62ea", "#fff"],
  green: ["#4fd08a", DARK],
  purple: ["#8b3fd1", "#fff"],
  orange: ["#ff9442", DARK],
  cyan: ["#6fdcf0", DARK],
  pink: ["#ff9fcb", DARK],
  brown: ["#8a5632", "#fff"],
  white: ["#eeeae0", DARK],
  black: ["#101218", "#fff"],
  grey: ["#a3a8b3", DARK],
  hole: ["#121a25", "#b9c4d6"],
};

/** The paints with no name go round the hues by the golden angle, light and dark in turn. */
export function inks(paint: Paint): Inks {
  if (typeof paint === "string") return NAMED[paint];
  const hue = Math.round((paint.other + 10) * 137.5) % 360;
  return paint.other % 2 ? [`hsl(${hue} 65% 78%)`, DARK] : [`hsl(${hue} 60% 26%)`, "#fff"];
}
