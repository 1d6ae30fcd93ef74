// Short messages that float over the page: a deletion, a warning, a new version.

import { visit } from "../platform/address";
import { type MessageId, type Phrase, refusal, say, session } from "../session/device";
import { Shared, useShared } from "../shared";
import { Icon } from "./icon";

interface Options {
  /** Stays until it is dismissed or, if it has no action, until the screen is left. */
  lasting?: boolean;
  action?: { label: MessageId; run: () => void };
}

type Notice = Options & { phrase: Phrase; number: number };

const notices = new Shared<Notice[]>([]);
let count = 0;

// What was said of one screen would mislead on the next.
visit.subscribe(() => {
  notices.value = notices.value.filter(({ action }) => action);
});

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(phrase: Phrase, options: Options = {}): void {
  const notice = { phrase, number: count++, ...options };
  // Two deletions may read the same, and each has its own undo.
  const isKept = (other: Notice) => other.phrase !== phrase || (other.action && !other.lasting);
  notices.value = [...notices.value.filter(isKept), notice];
  if (!options.lasting) setTimeout(() => dismiss(notice), options.action ? 20_000 : 8000);
}

/** Shows what the device has to say: that nothing can be saved, or what it had to assume. */
export function tellNotices(): void {
  for (const phrase of session.notices()) notify(phrase, { lasting: true });
}

/** Runs `work`, and tells the player if the session refuses it. */
export function attempt(work: () => void): void {
  try {
    work();
  } catch (thrown) {
    notify(refusal(thrown));
  }
}

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {useShared(notices).map((notice) => (
        <div class="notice" key={notice.number}>
          <p>{session.say(notice.phrase)}</p>
          {notice.action && (
            <button
              type="button"
              class="notice-action"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {say(notice.action.label)}
            </button>
          )}
          <button type="button" aria-label={say("web-close")} onClick={() => dismiss(notice)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
