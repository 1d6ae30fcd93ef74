// Opens the table of a visit, passes it actions, and keeps its place in the history.

import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { go, rename, type Visit, visit } from "../platform/address";
import { askToKeepStorage } from "../platform/files";
import { attempt, tellNotices } from "../ui/notices";
import { type Phrase, refusal, session, storageChanges } from "./device";
import { LocalTable, type RequestText, type Table } from "./table";
import type { Action, View } from "./types";

/** The table that `play` has just opened, on its way to the screen. */
let opened: Table | undefined;

/** Goes to the table of `request`, or stays and says why it cannot be opened. */
export function play(request: RequestText): void {
  attempt(() => {
    opened = new LocalTable(request);
    const { screen, state } = visit.value;
    const room = screen === "room" ? location.hash : state.room;
    go("#play", { bookmark: opened.bookmark(), room });
  });
}

/** The table that a history entry holds, or else the one of its address. Throws a refusal. */
export function tableAt({ state, address }: Visit): Table | undefined {
  const ready = opened;
  opened = undefined;
  if (ready) return ready;
  const addressed = session.at(address);
  try {
    if (state.bookmark) return new LocalTable(state.bookmark);
  } catch (thrown) {
    // Another version of the site may have left the bookmark.
    if (!addressed) throw thrown;
  }
  return addressed ? new LocalTable(addressed) : undefined;
}

export interface Driver {
  view: View;
  /** The last action, and why it was turned down if it was. */
  last: { action?: Action; refused?: Phrase };
  /** Returns whether the action was taken. */
  act: (action: Action) => boolean;
}

export function useDriver(table: Table): Driver {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  const last = useRef<Driver["last"]>({});
  const view = table.view();

  useLayoutEffect(() => {
    const changed = () => {
      last.current = { action: last.current.action };
      redraw(null);
    };
    const close = table.watch(changed);
    const unsubscribe = storageChanges.subscribe(() => {
      table.refresh();
      redraw(null);
    });
    return () => {
      unsubscribe();
      close();
    };
  }, [table]);

  // A table with no address of its own keeps the one that opened it, until it has had another.
  const fallback = useRef<string>();
  if (view.address) fallback.current = "#play";
  const [address, bookmark] = [view.address ?? fallback.current, table.bookmark()];
  useLayoutEffect(() => rename(address, { bookmark }), [address, bookmark]);
  useLayoutEffect(() => {
    tellNotices();
    if (view.saved) askToKeepStorage();
  });

  const act = (action: Action) => {
    last.current = { action };
    try {
      const next = table.act(action);
      if (next) play(next);
      else redraw(null);
      return true;
    } catch (thrown) {
      last.current.refused = refusal(thrown);
      redraw(null);
      return false;
    }
  };
  return { view, last: last.current, act };
}
