// The first screen: a box for each game, and the game to go on with.

import type { ComponentChildren } from "preact";
import { worksOffline } from "../platform/updates";
import { Rooms } from "../remote/rooms";
import { hasServer } from "../remote/server";
import { type MessageId, type Phrase, say, session } from "../session/device";
import { play } from "../session/driver";
import type { GameKind, Request, Summary } from "../session/types";
import { useShared } from "../shared";
import { Link } from "../ui/button";
import { Icon, type IconName } from "../ui/icon";
import { usePaste } from "../ui/keys";
import { Page } from "../ui/page";
import { Connect4Picture, GameBadge, MastermindPicture } from "./pictures";

/** `refused` says why the address opened nothing else. */
export function Home({ refused }: { refused: Phrase | undefined }) {
  const unfinished: Summary | null = JSON.parse(session.unfinished());
  const offline = useShared(worksOffline);
  usePaste((text) => play(JSON.stringify({ open: [text, {}] } satisfies Request)));
  return (
    <Page>
      <div class="home">
        {refused ? (
          <p class="refusal" role="alert">
            {session.say(refused)}
          </p>
        ) : (
          <p class="tagline">{say("web-tagline")}</p>
        )}
        {unfinished && (
          <Link to={`#game/${unfinished.id}`} class="button continue">
            <GameBadge game={unfinished.game} />
            <span>
              <strong>{say("web-continue")}</strong>
              <small>
                {unfinished.title} · {unfinished.seats}
              </small>
            </span>
            <Icon name="next" />
          </Link>
        )}
        <Rooms most={2} />
        <div class="boxes">
          <Box game="connect4" picture={<Connect4Picture />}>
            <Entry to="#new/analysis" icon="search" label="activity-analysis" />
          </Box>
          <Box game="mastermind" picture={<MastermindPicture />}>
            <Entry to="#assistant" icon="hint" label="activity-assistant" />
            <Entry to="#new/challenge" icon="share" label="activity-challenge" />
          </Box>
        </div>
        <div class="home-end">
          <Link to="#games" class="button">
            <Icon name="history" />
            {say("web-games")}
          </Link>
          <Link to="#progress" class="button">
            <Icon name="graph" />
            {say("web-progress")}
          </Link>
          <Link to="#rules" class="button">
            <Icon name="book" />
            {say("web-rules")}
          </Link>
        </div>
        <p class="help">
          {offline && say("web-offline")}{" "}
          {say(hasServer ? "web-privacy-with-server" : "web-privacy")}{" "}
          <a href="licences.txt">{say("web-licences")}</a>
        </p>
      </div>
    </Page>
  );
}

function Box(props: { game: GameKind; picture: ComponentChildren; children: ComponentChildren }) {
  const { game } = props;
  return (
    <section class={`box ${game}`} aria-labelledby={game}>
      <div class="box-lid">
        <h2 id={game}>{say(`game-${game}`)}</h2>
        <p>{say(`web-${game}-pitch`)}</p>
        {props.picture}
      </div>
      <div class="box-body">
        <div class="box-start">
          <Link to={`#new/${game}`} class="button primary">
            <Icon name="play" />
            {say("web-play")}
          </Link>
          <Link to={`#setup/${game}`} class="button">
            <Icon name="sliders" />
            {say("web-options")}
          </Link>
        </div>
        <ul class="entries">
          {hasServer && <Entry to={`#setup/${game}-room`} icon="friend" label="web-friend" />}
          <Entry to={`#setup/${game}-lesson`} icon="book" label="web-lessons" />
          <Entry to={`#daily/${game}-puzzle`} icon="calendar" label="web-daily" />
          <Entry to={`#new/${game}-puzzle`} icon="puzzle" label="web-puzzles" />
          {props.children}
        </ul>
      </div>
    </section>
  );
}

function Entry({ to, icon, label }: { to: string; icon: IconName; label: MessageId }) {
  return (
    <li>
      <Link to={to}>
        <Icon name={icon} />
        {say(label)}
      </Link>
    </li>
  );
}
