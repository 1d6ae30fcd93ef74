import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./host";
import { connect4Link, expect, type Site, test } from "./site";

const AGAINST_MEDIUM = connect4Link([7, 6], ["human", "medium"], "", "");

function installed(site: Site) {
  return site.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

function nextVersion(file: string, bytes: Buffer): Buffer {
  if (file === "index.html") return Buffer.from(`${bytes}`.replace("<body>", '<body id="next">'));
  if (file === "offline.js") return Buffer.from(`${bytes}`.replace(/version:"/g, "$&next-"));
  return bytes;
}

/** Gives the state in which the installation of a new version ends, if there is one. */
function lookForUpdate(site: Site) {
  return site.page.evaluate(async () => {
    const { installing } = (await (
      await navigator.serviceWorker.ready
    ).update()) as unknown as ServiceWorkerRegistration;
    if (installing)
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing?.state;
  });
}

test("after one visit, the site works with its host gone", async ({ site, page }) => {
  await site.open();
  await installed(site);
  site.host.stop();
  await site.open(AGAINST_MEDIUM);
  await site.drop("4");
  await expect(site.status).toContainText("The computer (O) played");
  await page.reload();
  await expect(page.locator("[data-disc]")).toHaveCount(2);
  await site.open("#rules");
  await expect(page.getByText("Two players take turns")).toBeVisible();
  await site.audit();
});

test("the site can be installed, and picks up a new version @once", async ({
  site,
  page,
  context,
}) => {
  await site.open();
  await installed(site);
  const tools = await context.newCDPSession(page);
  expect((await tools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // Every context of a test is a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  site.host.alter = nextVersion;
  await page.reload();
  await expect(page.locator("#next")).toHaveCount(0);
  await lookForUpdate(site);
  await site.button("Reload");
  await expect(page.locator("#next .page")).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("next-")]);
});

test("the computer plays after at most 500 KB of gzip, before the engine, the book and the fonts @once", async ({
  site,
  page,
}) => {
  const late = (file: string) => /(engine.*\.wasm|coach.*\.txt|\.book|\.woff2)$/.test(file);
  site.host.alter = (file, bytes) => (late(file) ? new Promise(() => {}) : bytes);
  await site.open();
  await site.link("Play", "Connect Four");
  await site.drop("4");
  await expect(site.status).toContainText("The computer (O) played");
  await site.link("Home");
  await expect(page.getByText("Works offline")).toHaveCount(0);
  await site.link("Play", "Mastermind");
  await site.guess("aabb");
  await expect(site.status).toContainText(/Guess 2 of|You found/);
  const files = [...new Set(site.host.requests)].filter((file) => !late(file));
  const sizes = files.map((file) => gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`${total} bytes in ${files.length} files`);
  expect(files).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(total).toBeLessThanOrEqual(500_000);
});

for (const trouble of ["fails", "hangs"]) {
  test(`the expert plays though the book's download ${trouble}, and offline too @once`, async ({
    site,
    page,
  }) => {
    const isBook = (file: string) => file.endsWith(".book");
    if (trouble === "fails") site.host.refuses = isBook;
    else site.host.alter = (file, bytes) => (isBook(file) ? new Promise(() => {}) : bytes);
    await site.open(connect4Link([7, 6], ["human", "expert"], "", ""));
    await site.drop("1");
    await expect(site.status).toContainText("The computer (O) played");
    await expect(page.locator(".notice")).toContainText("opening book has not arrived");
    await site.link("Home");
    await expect(page.getByText("Works offline")).toBeVisible();
    site.host.refuses = isBook;
    site.host.stop();
    await site.open();
    await site.link(/Continue your game/);
    await expect(page.locator("[data-disc]")).toHaveCount(2);
  });
}

test("a new service worker does not keep the page of another version @once", async ({
  site,
  page,
}) => {
  await site.open();
  await installed(site);
  site.host.alter = (file, bytes) =>
    file === "index.html"
      ? Buffer.from(`${bytes}`.replace(/main-\w+/, "main-OLD"))
      : nextVersion(file, bytes);
  expect(await lookForUpdate(site)).toBe("redundant");
  await page.reload();
  await expect(page.locator(".home")).toBeVisible();
  site.host.alter = nextVersion;
  await lookForUpdate(site);
  await site.button("Reload");
  await expect(page.locator("#next .page")).toBeVisible();
});

test("after a hard reload, an update can be taken, and does not cover the way home", async ({
  site,
  page,
  context,
}) => {
  await site.open("#new/connect4");
  await installed(site);
  const loaded = page.waitForEvent("load");
  await (await context.newCDPSession(page)).send("Page.reload", { ignoreCache: true });
  await loaded;
  await site.link("Home");
  await expect(page.getByText("Works offline")).toBeVisible();
  await page.goBack();
  site.host.alter = nextVersion;
  await lookForUpdate(site);
  await expect(page.locator(".notice")).toBeVisible();
  await site.link("Home");
  await site.button("Reload");
  await expect(page.locator("#next .home")).toBeVisible();
});

test("the licences name the crates inside the modules @once", () => {
  const licences = readFileSync(join(DIST, "licences.txt"), "utf8");
  for (const name of [
    "preact",
    "serde_json v",
    "fluent-bundle v",
    "wasm-bindgen v",
    "rand_chacha v",
  ]) {
    expect(licences).toContain(name);
  }
  expect(licences).not.toContain("clap");
});
