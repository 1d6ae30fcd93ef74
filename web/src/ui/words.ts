// The words of the coach, the lessons and progress come after the first screen.

import { useEffect, useState } from "preact/hooks";
import { learnCoachWords } from "../platform/preferences";
import { phrase } from "../session/device";
import { notify } from "./notices";

/** Whether they have arrived. A screen that is made of them draws only its frame until then. */
export function useCoachWords(): boolean {
  const [hasWords, setHasWords] = useState(false);
  useEffect(() => {
    learnCoachWords().then(
      () => setHasWords(true),
      () => notify(phrase("web-engine-failed"), { lasting: true }),
    );
  }, []);
  return hasWords;
}
