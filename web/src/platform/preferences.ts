// The language and the theme: the browser's, until the player chooses.

import { session, storageChanged, storageChanges } from "../session/device";
import type { Preference } from "../session/types";
import { tellNotices } from "../ui/notices";
import { showTheme } from "./theme";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

/** Applies the preferences, now and whenever this tab or another changes them. */
export function followPreferences(): void {
  storageChanges.subscribe(() => {
    const locales = [session.preference("lang") ?? "", ...navigator.languages];
    document.documentElement.lang = session.speak(locales);
    showTheme(session.preference("theme"));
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
