// The games with friends that are waiting to go on.

import { session } from "../session/device";
import type { RoomSummary } from "../session/types";
import { Link } from "../ui/button";
import { Icon } from "../ui/icon";
import { fragmentOf, hasServer } from "./server";

/** The `most` recent ones, or all of them. */
export function Rooms({ most }: { most?: number }) {
  const rooms: RoomSummary[] = hasServer ? JSON.parse(session.rooms()) : [];
  return (
    <>
      {rooms.slice(0, most).map(({ link, title, date }) => (
        <Link key={link} to={fragmentOf(link)} class="button continue">
          <Icon name="friend" />
          <span>
            <strong>{title}</strong>
            <small>{date}</small>
          </span>
          <Icon name="next" />
        </Link>
      ))}
    </>
  );
}
