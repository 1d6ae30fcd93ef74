// Stands in index.html, so that the first paint has the chosen theme. The session, which is what
// reads the settings, has not arrived by then.

import { showTheme } from "./platform/theme";

try {
  const stored = (key: string) => JSON.parse(localStorage.getItem(`pions/${key}`) ?? "null");
  showTheme((stored("settings")?.settings ?? stored("preferences"))?.theme);
} catch {
  // Storage is blocked or damaged: the system's theme holds.
}
