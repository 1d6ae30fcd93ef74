// What a host sees until a friend has come: the link, to send or to scan.

import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../platform/address";
import { say } from "../session/device";
import type { View } from "../session/types";
import { SharedLink } from "../table/share";
import { Page } from "../ui/page";

export function Invitation(props: { view: View; trouble: string | null; local: boolean }) {
  const { view, trouble, local } = props;
  return (
    <Page title={view.title} subtitle={view.rules}>
      <div class="narrow card invitation">
        {view.links.map((link) => (
          <SharedLink key={link.query} {...link} />
        ))}
        {local && <p class="note">{say("room-local-link")}</p>}
        <QrCode text={addressOf(view.address ?? "")} />
        <p role="status">{trouble ?? view.status}</p>
      </div>
    </Page>
  );
}

/** Its encoder is a download of its own, which a static site never needs. */
function QrCode({ text }: { text: string }) {
  const [rows, setRows] = useState<boolean[][]>([]);
  useEffect(() => {
    const encoder: Promise<typeof import("./qr")> = import(addressOf(ADDRESSES.qr));
    encoder.then(({ modulesOf }) => setRows(modulesOf(text))).catch(() => "the link is enough");
  }, [text]);
  const squares = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={say("web-qr-code")}
      viewBox={`0 0 ${rows.length} ${rows.length}`}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
