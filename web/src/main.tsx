// Starts the page: the session first, then the first screen, and only then the engine and the rest.

import { render } from "preact";
import { App } from "./app";
import { fetchModule } from "./platform/download";
import { loadEngine } from "./platform/engine";
import { followPreferences, learnCoachWords, messagesIn } from "./platform/preferences";
import { keepOffline } from "./platform/updates";
import { phrase, startSession } from "./session/device";
import { notify } from "./ui/notices";
import { dropSlips } from "./ui/slips";

async function start(root: HTMLElement): Promise<void> {
  // The likeliest language comes down beside the module, which has the last word.
  messagesIn(navigator.language.startsWith("fr") ? "fr" : "en").catch(
    () => "it is asked for again",
  );
  await startSession(await fetchModule(ADDRESSES.module));
  await followPreferences();
  // Any address but the first screen may be that of a lesson.
  if (location.hash || location.search) await learnCoachWords();
  dropSlips();
  root.replaceChildren();
  render(<App />, root);

  await loadEngine();
  await keepOffline((run) =>
    notify(phrase("web-new-version"), { lasting: true, action: { label: "web-reload", run } }),
  );
}

start(document.getElementById("app") ?? document.body).catch((error) => {
  document.getElementById("failure")?.removeAttribute("hidden");
  throw error;
});
