// The session's device: the browser's storage, and every word of the page.

import type { MessageId } from "../../generated/messages";
import init, { Session } from "../../generated/pions_web";
import { Shared } from "../shared";

export type { MessageId };

export let session: Session;

export async function startSession(module: WebAssembly.Module): Promise<void> {
  await init({ module_or_path: module });
  session = new Session();
}

/** Counts the changes to storage that the screen in sight did not make itself. */
export const storageChanges = new Shared(0);

export function storageChanged(): void {
  storageChanges.value += 1;
}

/** Something to say, before a language is chosen: the JSON of the session's `Phrase`. */
export type Phrase = string;

type Values = Record<string, string | number>;

export function phrase(id: MessageId, values: Values = {}): Phrase {
  const args = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? { Number: value } : { Text: value },
  ]);
  return JSON.stringify({ id, args });
}

export function say(id: MessageId, values: Values = {}): string {
  return session.say(phrase(id, values));
}

/** The session throws a phrase when it refuses something. Anything else is a fault. */
export function refusal(thrown: unknown): Phrase {
  if (typeof thrown === "string") return thrown;
  throw thrown;
}
