// Past games: the tally, the list, and records coming in and going out.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Disc } from "../connect4/disc";
import { go, rename, visit } from "../platform/address";
import { askToKeepStorage, download, readText } from "../platform/files";
import { Rooms } from "../remote/rooms";
import { type Phrase, phrase, refusal, say, session, storageChanged } from "../session/device";
import type { Listing, Summary, TallyRow } from "../session/types";
import { Button, Link } from "../ui/button";
import { attempt, notify } from "../ui/notices";
import { Page } from "../ui/page";
import { GameBadge } from "./pictures";

const GAMES_A_PAGE = 30;

export function Games() {
  const { games, unreadable, tally }: Listing = JSON.parse(session.games());
  const [rows, setRows] = useState(visit.value.state.rows ?? GAMES_A_PAGE);
  const showOlder = () => {
    rename(undefined, { rows: rows + GAMES_A_PAGE });
    setRows(rows + GAMES_A_PAGE);
  };
  const isEmpty = games.length + unreadable.length === 0;
  return (
    <Page title={say("web-games")}>
      <div class="narrow">
        {tally.length > 0 && <Tally rows={tally} />}
        <Transfer />
        <Rooms />
        {isEmpty ? (
          <div class="card empty">
            <span>
              <Disc player={1} />
              <Disc player={2} />
            </span>
            <p>{say("web-no-games")}</p>
          </div>
        ) : (
          <ul class="saved-games">
            {games.slice(0, rows).map((game) => (
              <Saved key={game.id} game={game} />
            ))}
            {unreadable.map(({ id, cause }) => (
              <li key={id}>
                <p class="refusal">{cause}</p>
                <Tools id={id} name={id} />
              </li>
            ))}
          </ul>
        )}
        {rows < games.length && <Button label={say("web-older-games")} onClick={showOlder} />}
      </div>
    </Page>
  );
}

function Transfer() {
  const chooser = useRef<HTMLInputElement>(null);
  const [outcomes, setOutcomes] = useState<{ name: string; told: Phrase[]; refused: boolean }[]>(
    [],
  );
  const importFiles = async (input: HTMLInputElement) => {
    const read: typeof outcomes = [];
    for (const file of [...(input.files ?? [])]) {
      const { name } = file;
      try {
        read.push({ name, told: session.import(await readText(file)), refused: false });
      } catch (thrown) {
        const cause =
          thrown instanceof DOMException ? phrase("web-unreadable-file") : refusal(thrown);
        read.push({ name, told: [cause], refused: true });
      }
    }
    input.value = "";
    setOutcomes(read);
    storageChanged();
    askToKeepStorage();
  };
  return (
    <>
      <p class="help">{say("web-games-help")}</p>
      <div class="buttons">
        <Button
          icon="download"
          label={say("web-export-all")}
          onClick={() => download("games", session.export())}
        />
        <Button icon="upload" label={say("web-import")} onClick={() => chooser.current?.click()} />
      </div>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={(event) => importFiles(event.currentTarget)}
      />
      {outcomes.map(({ name, told, refused }) => (
        <p class={refused ? "refusal" : "note"} role={refused ? "alert" : "status"} key={name}>
          {say("web-file-outcome", { name, outcome: told.map((it) => session.say(it)).join(" ") })}
        </p>
      ))}
    </>
  );
}

function Saved({ game }: { game: Summary }) {
  const { id, title, seats, moves, result } = game;
  const saved = new Date(game.saved_at * 1000);
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const { lang } = document.documentElement;
  const locale = navigator.languages.find((locale) => locale.startsWith(lang)) ?? lang;
  const when = saved.getTime() ? saved.toLocaleString(locale, style) : "";
  const count = say("web-move-count", { game: game.game, count: moves });
  return (
    <li>
      <Link to={`#game/${id}`}>
        <GameBadge game={game.game} />
        <span>
          <strong>
            {result}
            {game.practice.length > 0 && <span class="tag"> {say("web-practice")}</span>}
          </strong>
          <small>
            {title} · {seats}
          </small>
          <small>{[count, when].filter(Boolean).join(" · ")}</small>
        </span>
      </Link>
      <Tools id={id} name={`${title}, ${count}`}>
        {!game.over && (
          <Button icon="play" label={say("web-go-on")} onClick={() => go(`#game/${id}`)} />
        )}
        <Button
          bare={!game.over}
          icon="graph"
          label={say("review")}
          enabled={moves > 0}
          onClick={() => go(`#review/${id}`)}
        />
      </Tools>
    </li>
  );
}

function Tools({ id, name, children }: { id: string; name: string; children?: ComponentChildren }) {
  const tools = useRef<HTMLDivElement>(null);
  const discard = () => {
    const deleted = session.delete(id);
    const run = () => {
      attempt(() => session.restore(deleted));
      storageChanged();
    };
    notify(phrase("web-deleted", { game: name }), { action: { label: "button-undo", run } });
    // The focus would go with the row.
    const row = tools.current?.closest("li");
    const neighbour = (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector("a");
    (neighbour ?? document.querySelector("h1"))?.focus({ preventScroll: true });
    storageChanged();
  };
  return (
    <div class="saved-tools" ref={tools}>
      {children}
      <Button
        bare
        icon="download"
        label={say("web-export")}
        onClick={() => attempt(() => download(id, session.export(id)))}
      />
      <Button bare icon="trash" label={say("web-delete")} onClick={() => attempt(discard)} />
    </div>
  );
}

function Tally({ rows }: { rows: TallyRow[] }) {
  return (
    <section class="card tally">
      <h2>{say("web-tally")}</h2>
      <ul>
        {rows.map((row) => (
          <li key={row.opponent}>
            <strong>{row.opponent}</strong> <span class="help">{row.results}</span>
            <div class="tally-bar">
              {(["won", "drawn", "lost"] as const).map(
                (result) =>
                  row[result] > 0 && (
                    <i key={result} class={result} style={{ flexGrow: row[result] }} />
                  ),
              )}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
