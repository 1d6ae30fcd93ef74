// The language and the theme: the browser's, until the player chooses.

import { phrase, session, storageChanged, storageChanges } from "../session/device";
import type { Preference } from "../session/types";
import { notify, tellNotices } from "../ui/notices";
import { fetchText } from "./download";
import { showTheme } from "./theme";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

const messages = new Map<string, Promise<string>>();
let spoken: string | undefined;
/** How many of a language's files are wanted: the second is the coach's. */
let parts = 1;

function filesOf(lang: string): string[] {
  return ADDRESSES.messages[lang]?.slice(0, parts) ?? [];
}

/** Each file of a language is a download of its own, made once. */
export async function messagesIn(lang: string): Promise<string> {
  const texts = filesOf(lang).map((file) => {
    const text = messages.get(file) ?? fetchText(file);
    messages.set(file, text);
    text.catch(() => messages.delete(file));
    return text;
  });
  return (await Promise.all(texts)).join("\n");
}

/** Adds the words of the coach and the lessons, which a first game does without. */
export function learnCoachWords(): Promise<void> {
  parts = 2;
  return speak();
}

function language(): string {
  return session.language([session.preference("lang") ?? "", ...navigator.languages]);
}

async function speak(): Promise<void> {
  const lang = language();
  const wanted = () => filesOf(language()).join();
  const files = wanted();
  if (files === spoken) return;
  const text = await messagesIn(lang);
  if (files === spoken || files !== wanted()) return;
  session.speak(lang, text);
  document.documentElement.lang = lang;
  spoken = files;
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
  // A tab that analyses games stores one after the other, and no other screen shows them.
  addEventListener("storage", ({ key }) => key?.startsWith("pions/analyses/") || storageChanged());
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
