import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** `CHROMIUM`, or the one on the path, or else the one that Playwright installs. */
const chromium =
  process.env.CHROMIUM ??
  process.env.PATH?.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);

export default defineConfig({
  outputDir: "../../target/playwright",
  workers: Math.min(availableParallelism(), 2),
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  // Generous, because nothing here measures time and the machine may be busy.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    locale: "en-GB",
    reducedMotion: "reduce",
    actionTimeout: 60_000,
    launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] },
  },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 }, colorScheme: "light" } },
    {
      name: "phone",
      grepInvert: /@once/,
      use: {
        viewport: { width: 360, height: 720 },
        colorScheme: "dark",
        hasTouch: true,
        isMobile: true,
      },
    },
  ],
});
