// The player's progress, which fills in as the worker analyses games.

import { Progress } from "../../generated/pions_web";
import * as engine from "../platform/engine";
import { tellNotices } from "../ui/notices";
import { session } from "./device";
import type { ProgressView } from "./types";

/** Shows what is stored now, then again after each game, until the function returned is called. */
export function watchProgress(show: (view: ProgressView) => void): () => void {
  const progress = new Progress(session);
  const proceed = (hasChanged: boolean) => {
    if (hasChanged) show(JSON.parse(progress.view(session)));
    tellNotices();
    const job = progress.job();
    if (job) engine.run(JSON.parse(job), (answer) => proceed(progress.accept(answer)));
    else engine.endWorker();
  };
  proceed(true);
  return () => {
    engine.cancel();
    engine.endWorker();
    progress.free();
  };
}
