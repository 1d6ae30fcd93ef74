// Drops the inputs that would land on something that the player has not seen: the second half of
// a double tap, and the repeats of a key that is held.

const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };
const HELD_ON_PURPOSE = /^(Arrow(Left|Right|Up)|Page|Tab|Backspace|Delete)/;

let last: { control: Element; event: MouseEvent } | undefined;
let isTouch = false;

function isSlip(control: Element, event: MouseEvent): boolean {
  if (!last || event.timeStamp - last.event.timeStamp > DOUBLE_TAP.milliseconds) return false;
  const distance = Math.hypot(event.x - last.event.x, event.y - last.event.y);
  if (distance > DOUBLE_TAP.pixels) return false;
  // Something else has come under the finger, unless the finger has moved to a neighbour.
  if (control !== last.control) return !isStillThere(last.control, last.event);
  // The system counts a mouse's clicks, but not every browser counts taps.
  return !control.closest("[data-repeats], input") && (isTouch || event.detail > 1);
}

function isStillThere(control: Element, { x, y }: MouseEvent): boolean {
  return control.contains(document.elementFromPoint(x, y));
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function dropSlips(): void {
  const onPointer = (event: PointerEvent) => {
    isTouch = event.pointerType === "touch";
  };
  const onClick = (event: MouseEvent) => {
    const control = event.target instanceof Element && event.target.closest("a, button, input");
    // The click that a key makes has no count.
    if (!control || event.detail === 0) return;
    if (isSlip(control, event)) drop(event);
    else last = { control, event };
  };
  const onKey = (event: KeyboardEvent) => {
    if (!event.repeat || HELD_ON_PURPOSE.test(event.key)) return;
    const isWriting = document.activeElement?.matches("input, textarea") && event.key !== "Enter";
    const isPress = event.key === "Enter" || event.key === " ";
    if (!isWriting) isPress ? drop(event) : event.stopPropagation();
  };
  addEventListener("pointerdown", onPointer, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
