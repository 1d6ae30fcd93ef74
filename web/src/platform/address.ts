// Where the player is. A shared link is a query; the site's own screens are fragments.

import type { Options } from "../session/types";
import { Shared } from "../shared";

/** What no address can say. It lives in the history entry, and so survives a reload and Back. */
interface State {
  /** The request that opens a table as it was left. */
  bookmark?: string;
  /** The room that a review was opened from. */
  room?: string;
  /** What a form holds, besides the options used last. */
  options?: Options;
  /** How many rows a list shows. */
  rows?: number;
  scroll?: number;
}

export interface Visit {
  /** Counts the visits, so that going to the same address starts afresh. */
  number: number;
  /** The query and the fragment. */
  address: string;
  /** `#setup/connect4` has the screen `setup` and the detail `connect4`. */
  screen: string;
  detail: string;
  state: State;
}

let visits = 0;
let retry: number | undefined;

function here(): Visit {
  clearTimeout(retry);
  const [screen = "", detail = ""] = location.hash.slice(1).split("/");
  const address = location.search + location.hash;
  return { number: visits++, address, screen, detail, state: history.state ?? {} };
}

export const visit = new Shared(here());

addEventListener("popstate", () => {
  visit.value = here();
});

/** The whole address of a query, a fragment, or the home screen if `place` is empty. */
export function addressOf(place: string): string {
  return location.origin + location.pathname + place;
}

export function go(place: string, state: State = {}): void {
  rename(undefined, { scroll: scrollY });
  history.pushState(state, "", addressOf(place));
  visit.value = here();
}

/** Brings the history entry of the screen in sight up to date, and its address if one is given. */
export function rename(place: string | undefined, state: State): void {
  clearTimeout(retry);
  try {
    history.replaceState({ ...history.state, ...state }, "", place && addressOf(place));
  } catch {
    // Safari refuses more than a hundred changes in ten seconds.
    retry = setTimeout(rename, 1000, place, state);
  }
}
