// The server that the site came from, if that is more than a static host.

import { Room } from "../../generated/pions_web";
import { addressOf, go } from "../platform/address";
import { phrase, session } from "../session/device";

/** `pions-server` marks the page that it serves, so a static site never has to ask. */
export const hasServer = document.querySelector("meta[name=pions-server]") !== null;

/** Unlike most of `crypto`, this is there over plain HTTP. */
const randomness = () => crypto.getRandomValues(new Uint8Array(24));

export const fragmentOf = (link: string): string => new URL(link).hash;

/** Goes to a new room, with the options of a form. Throws a refusal. */
export function hostRoom(activity: string, options: string): void {
  if (!hasServer) throw phrase("room-needs-server");
  go(fragmentOf(Room.host(session, addressOf(""), activity, options, randomness())));
}

/** This browser's place in the room of the address. Throws a refusal. */
export function joinRoom(): Room {
  if (!hasServer) throw phrase("room-needs-server");
  return new Room(session, addressOf(location.hash), randomness());
}
