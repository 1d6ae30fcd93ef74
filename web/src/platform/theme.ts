/** Shows the theme that was chosen, or else the system's. */
export function showTheme(chosen: unknown): void {
  const theme = chosen === "dark" || chosen === "light" ? chosen : "";
  document.documentElement.dataset.theme = theme;
  // The browser's own bars take the colour of the theme in force.
  for (const meta of document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")) {
    const followed = `(prefers-color-scheme: ${meta.dataset.theme})`;
    meta.media = theme ? (meta.dataset.theme === theme ? "all" : "not all") : followed;
  }
}
