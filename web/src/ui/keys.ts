// Keys and pastes that work wherever the focus is.

import { useLayoutEffect } from "preact/hooks";

/** Offers each plain key press to `handle`, which returns whether it used it. */
export function useKeys(handle: (key: string) => boolean): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (belongsToFocus(event)) return;
      if (meanings(event).some((key) => handle(key))) event.preventDefault();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}

/** On a French keyboard, the top row gives its digits only with Shift. Here it always does. */
function meanings({ key, code, shiftKey }: KeyboardEvent): string[] {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return digit && digit !== key && !shiftKey ? [key, digit] : [key];
}

function belongsToFocus({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("input, textarea, dialog")) return true;
  return (key === "Enter" || key === " ") && target.closest("a, button") !== null;
}

/** Offers `take` the text that is pasted outside any field. */
export function usePaste(take: (text: string) => void): void {
  useLayoutEffect(() => {
    const listen = ({ clipboardData, target }: ClipboardEvent) => {
      const text = clipboardData?.getData("text");
      const isTaken = target instanceof Element && target.closest("input, textarea, dialog");
      if (text?.trim() && !isTaken) take(text);
    };
    document.addEventListener("paste", listen);
    return () => document.removeEventListener("paste", listen);
  });
}
