// Links to copy or send, and the record to download.

import { useId, useRef, useState } from "preact/hooks";
import { addressOf } from "../platform/address";
import { download } from "../platform/files";
import { type MessageId, say } from "../session/device";
import type { LinkView, View } from "../session/types";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";

export function Share({ view, record }: { view: View; record: () => string | undefined }) {
  const [open, setOpen] = useState(false);
  const json = open ? record() : undefined;
  return (
    <>
      <Button icon="share" label={say("web-share")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={say("web-share")} onClose={() => setOpen(false)}>
          {view.links.map((link) => (
            <SharedLink key={link.label} {...link} />
          ))}
          {json && (
            <Button
              icon="download"
              label={say("web-export")}
              onClick={() => download(view.saved ?? view.activity, json)}
            />
          )}
        </Dialog>
      )}
    </>
  );
}

export function SharedLink({ label, query, message }: LinkView) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<MessageId>();
  const url = addressOf(query);
  const whole = message ? `${message} ${url}` : url;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(whole);
      setOutcome("web-copied");
    } catch {
      field.current?.select();
      setOutcome("web-copy-by-hand");
    }
  };
  const send = () =>
    navigator
      .share({ url, text: message ?? undefined })
      .catch(() => "the player changed their mind");
  return (
    <div class="text-field shared-link">
      <label for={id}>{label}</label>
      <span class="help" aria-live="polite">
        {outcome && say(outcome)}
      </span>
      <div>
        <input
          id={id}
          ref={field}
          type="text"
          readOnly
          value={whole}
          onFocus={() => field.current?.select()}
        />
        <Button icon="copy" bare label={say("web-copy")} onClick={copy} />
        {"share" in navigator && (
          <Button icon="share" bare label={say("web-send")} onClick={send} />
        )}
      </div>
    </div>
  );
}
