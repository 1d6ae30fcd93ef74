// Progress: a card for each game, then what to do next.

import { useEffect, useState } from "preact/hooks";
import { say, storageChanges } from "../session/device";
import { play } from "../session/driver";
import { watchProgress } from "../session/progress";
import type { Lead, ProgressSection, ProgressView, Trend } from "../session/types";
import { useShared } from "../shared";
import { Button, Link } from "../ui/button";
import { Page } from "../ui/page";
import { useCoachWords } from "../ui/words";
import { GameBadge } from "./pictures";

/** The page is drawn first: reading thousands of games takes a moment, and the words come late. */
function useProgress(): ProgressView | undefined {
  const hasWords = useCoachWords();
  const [view, setView] = useState<ProgressView>();
  const changes = useShared(storageChanges);
  useEffect(() => (hasWords ? watchProgress(setView) : undefined), [hasWords, changes]);
  return view;
}

export function Progress() {
  const view = useProgress();
  // The key makes it a new page once it has its height, so that Back finds its place in it.
  return (
    <Page key={Boolean(view)} title={say("web-progress")}>
      {view && <Cards {...view} />}
    </Page>
  );
}

function Cards({ notes, sections, advice, suggestion }: ProgressView) {
  return (
    <div class="progress">
      {sections.map((section) => (
        <Section key={section.game} {...section} />
      ))}
      <section class="card suggestion" aria-labelledby="suggestion">
        <div>
          <h2 id="suggestion">{say("web-next-step")}</h2>
          <p>{advice}</p>
        </div>
        <LeadButton lead={suggestion} primary />
      </section>
      <div class="help">
        {notes.map((note) => (
          <p key={note}>
            <strong>{note}</strong>
          </p>
        ))}
        <p>
          {say("web-progress-help")} <Link to="#games">{say("web-games")}</Link>.
        </p>
      </div>
    </div>
  );
}

function Section({ game, title, basis, figures, trend, leads }: ProgressSection) {
  return (
    <section class="card" aria-labelledby={game}>
      <header>
        <GameBadge game={game} />
        <div>
          <h2 id={game}>{title}</h2>
          <p class="help">{basis}</p>
        </div>
      </header>
      {trend && <Chart {...trend} />}
      <dl>
        {figures.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="buttons">
        {leads.map((lead, index) => (
          <LeadButton key={index} lead={lead} />
        ))}
      </div>
    </section>
  );
}

function Chart({ title, points }: Trend) {
  return (
    <figure>
      <figcaption class="help">{title}</figcaption>
      <div class="bars" role="img" aria-label={points.map(({ value }) => value).join("; ")}>
        {points.map(({ height, value, day }, index) => (
          <span key={index} title={`${day} · ${value}`} style={{ height: `${100 * height}%` }} />
        ))}
      </div>
      <p class="help days">
        <span>{points.at(0)?.day}</span>
        <span>{points.at(-1)?.day}</span>
      </p>
    </figure>
  );
}

function LeadButton({ lead, primary }: { lead: Lead; primary?: boolean }) {
  const open = () => play(JSON.stringify(lead.request));
  return <Button label={lead.label} primary={primary} onClick={open} />;
}
