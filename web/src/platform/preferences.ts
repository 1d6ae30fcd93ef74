// The language and the theme: the browser's, until the player chooses.

import { phrase, session, storageChanged, storageChanges } from "../session/device";
import type { Preference } from "../session/types";
import { notify, tellNotices } from "../ui/notices";
import { fetchText } from "./download";
import { showTheme } from "./theme";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

const messages = new Map<string, Promise<string>>();
let spoken: string | undefined;

/** Each language is a download of its own, made once. */
export function messagesIn(lang: string): Promise<string> {
  const text = messages.get(lang) ?? fetchText(ADDRESSES.messages[lang] ?? "");
  messages.set(lang, text);
  text.catch(() => messages.delete(lang));
  return text;
}

function language(): string {
  return session.language([session.preference("lang") ?? "", ...navigator.languages]);
}

async function speak(): Promise<void> {
  const lang = language();
  if (lang === spoken) return;
  const text = await messagesIn(lang);
  if (lang === spoken || lang !== language()) return;
  session.speak(lang, text);
  spoken = document.documentElement.lang = lang;
  storageChanged();
}

/** Applies the preferences, now and whenever this tab or another changes them. */
export async function followPreferences(): Promise<void> {
  await speak();
  storageChanges.subscribe(() => {
    showTheme(session.preference("theme"));
    speak().catch(() => notify(phrase("web-no-language")));
  });
  darkSystem.addEventListener("change", storageChanged);
  addEventListener("storage", storageChanged);
  // A page that Back takes out of the browser's cache has missed those events.
  addEventListener("pageshow", (event) => event.persisted && storageChanged());
}

export function prefer(preference: Preference, value: string): void {
  session.prefer(preference, value);
  storageChanged();
  tellNotices();
}

export function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : darkSystem.matches;
}
