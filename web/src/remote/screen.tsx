// A game with someone who is elsewhere: its invitation, then the same table as any other.

import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Room } from "../../generated/pions_web";
import { TableScreen } from "../screens/table";
import { type Phrase, refusal, say, session } from "../session/device";
import type { Table } from "../session/table";
import type { Action, Side, View } from "../session/types";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { Page } from "../ui/page";
import { Invitation } from "./invitation";
import { Socket } from "./socket";

/** What `Room.state` gives. */
interface State {
  sight: { view: View; waiting: boolean; seat: Side | null; record: string | null } | null;
  /** Whether an action is waiting for the server. */
  busy: boolean;
  /** Whether the link leads nowhere from another machine. */
  local: boolean;
  refusal: string | null;
  trouble: string | null;
  /** Whether the trouble is for good. */
  closed: boolean;
}

export function RoomScreen({ room }: { room: Room }) {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  const [dialog, setDialog] = useState<"name" | "resign">();
  const socket = useRef<Socket>();
  // The server does the wording, so another language takes another connection.
  useLayoutEffect(() => {
    socket.current = new Socket(room, () => redraw(null));
    return () => socket.current?.close();
  }, [document.documentElement.lang]);

  const state: State = JSON.parse(room.state(session));
  const { sight, busy, trouble, closed } = state;
  if (!sight) {
    return (
      <Page title={say("web-friend")}>
        <p class={closed ? "narrow refusal" : "narrow note"} role="status">
          {trouble}
        </p>
      </Page>
    );
  }
  const { view } = sight;
  if (sight.waiting) return <Invitation view={view} trouble={trouble} local={state.local} />;

  const send = (action: Action) => {
    const review = room.act(JSON.stringify(action));
    socket.current?.flush();
    redraw(null);
    return review;
  };
  const table: Table = {
    view: () => ({
      ...view,
      // With no connection, nobody is known to be there.
      players: view.players.map((it) => ({ ...it, connected: it.connected && !trouble })),
      status: trouble ?? view.status,
      entry: busy || closed ? null : view.entry,
      thinking: !closed && (busy || trouble !== null),
      failure: state.refusal,
    }),
    act: (action) => {
      if (!("press" in action && action.press === "resign")) return send(action);
      setDialog("resign");
      return undefined;
    },
    // The address is all that it takes to come back.
    bookmark: () => "",
    record: () => sight.record ?? undefined,
    refresh: () => {},
    watch: () => () => {},
  };
  const close = () => setDialog(undefined);
  const rename = (name: string) => {
    room.rename(name);
    socket.current?.open();
    close();
  };
  const resign = () => {
    send({ press: "resign" });
    close();
  };
  return (
    <TableScreen table={table}>
      {sight.seat && (
        <Button icon="edit" label={say("option-name")} onClick={() => setDialog("name")} />
      )}
      {dialog === "name" && <Naming onName={rename} onClose={close} />}
      {dialog === "resign" && (
        <Dialog title={say("web-resign")} onClose={close}>
          <div class="buttons">
            <Button icon="play" label={say("web-keep-playing")} onClick={close} />
            <Button primary icon="flag" label={say("button-resign")} onClick={resign} />
          </div>
        </Dialog>
      )}
    </TableScreen>
  );
}

function Naming({ onName, onClose }: { onName: (name: string) => void; onClose: () => void }) {
  const [name, setName] = useState(session.preference("name") ?? "");
  const [refused, setRefused] = useState<Phrase>();
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      onName(name);
    } catch (thrown) {
      setRefused(refusal(thrown));
    }
  };
  return (
    <Dialog title={say("web-friend")} onClose={onClose}>
      <form class="naming" onSubmit={submit}>
        <TextField
          label={say("option-name")}
          help={refused ? session.say(refused) : say("option-name-note")}
          value={name}
          wrong={refused !== undefined}
          multiline={false}
          onChange={setName}
        />
        <Button primary icon="check" label={say("web-keep-name")} />
      </form>
    </Dialog>
  );
}
