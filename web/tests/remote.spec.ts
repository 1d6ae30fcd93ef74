// Games at a distance, over plain HTTP as on a classroom's network.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Host } from "./host";
import { Server } from "./server";
import { Site, test as statically } from "./site";
import { PIONS } from "./terminal";

/** A browser trusts loopback, so the server is given a name, which it does not trust. */
const NAME = "classroom.test";

const test = base.extend<{ server: Server; visitor: (address?: string) => Promise<Site> }>({
  launchOptions: [
    ({ launchOptions }, use) => {
      const args = [...(launchOptions.args ?? []), `--host-resolver-rules=MAP ${NAME} 127.0.0.1`];
      return use({ ...launchOptions, args });
    },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.stop();
  },
  /** Opens the site on one more device. */
  visitor: async ({ browser, server, hasTouch }, use) => {
    const host = Object.assign(new Host(), { url: `http://${NAME}:${server.port}/` });
    const faults: string[] = [];
    await use(async (address = "") => {
      const context = await browser.newContext();
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      const site = new Site(await context.newPage(), host, hasTouch);
      await site.open(address.replace(/^http:.*\/#/, "#"));
      return site;
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

async function invite(site: Site, game: string, name: string): Promise<string> {
  await site.link("Play a friend", game);
  await site.fill("Your name", name);
  await site.button("Start");
  return site.page.getByLabel("Send this link to your friend").inputValue();
}

/** Each drops a disc in turn. */
async function play(sites: Site[], columns: string): Promise<void> {
  for (const [index, column] of [...columns].entries()) {
    const site = sites[index % 2] as Site;
    await expect(site.status).toContainText("Your turn");
    await site.drop(column);
  }
}

/** What a camera reads in the QR code. */
async function scan({ page }: Site): Promise<string | undefined> {
  await expect(page.locator(".qr-code path")).toHaveAttribute("d", /M/);
  const picture = await page.locator(".qr-code").screenshot();
  await page.evaluate(readFileSync(new URL(import.meta.resolve("jsqr")), "utf8"));
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    const read = Reflect.get(window, "jsQR");
    return read(canvas?.getImageData(0, 0, width, height).data, width, height)?.data;
  }, Array.from(picture));
}

function terminal(...args: string[]) {
  const env = { ...process.env, PIONS_HOME: test.info().outputPath("home") };
  const child = spawn(PIONS, [...args, "--lang", "en"], { env });
  let said = "";
  child.stdout.on("data", (text) => {
    said += text;
  });
  return { said: () => said, enter: (line: string) => child.stdin.write(`${line}\n`) };
}

test("two pages play Connect Four through a reload, a cut and a restart", async ({
  server,
  visitor,
}) => {
  const ana = await visitor();
  expect(await ana.page.evaluate(() => isSecureContext)).toBe(false);
  const link = await invite(ana, "Connect Four", "<b>Ana</b>");
  await ana.audit();
  expect(await scan(ana)).toBe(link);
  const ben = await visitor(link);
  await expect(ben.page.locator("li.player-1")).toHaveText("<b>Ana</b>");
  await expect(ben.page.getByRole("button", { name: /Hint|Values/ })).toHaveCount(0);
  await ben.button("Your name");
  await ben.fill("Your name", "Ben");
  await ben.button("Save");
  await expect(ana.page.locator("li.player-2")).toHaveText("Ben");

  await ana.doublePress(ana.page.getByRole("button", { name: /^Column 1,/ }));
  await play([ben, ana], "27");
  await ana.button("Undo");
  await expect(ben.status).toContainText("asks to take a move back");
  await ben.audit();
  await ben.button("Agree");
  await ana.page.reload();
  await expect(ana.board).toHaveAttribute("data-position", "12");

  // The server has the move, but Ana never hears so, and sends it again.
  server.swallows = true;
  await ana.drop("1");
  await ana.page.waitForTimeout(500);
  server.cut();
  await play([ben, ana], "21");
  await expect(ben.status).toContainText("Your turn");
  await server.kill();
  await expect(ben.status).toContainText("No connection");
  await ben.drop("2");
  await expect(ben.status).toContainText("Your move will be sent");
  // He leaves, and finds the game on his first screen.
  await ben.link("Home");
  await server.start();
  await expect(ana.notes).toContainText("Ben is not connected");
  await ben.page.reload();
  await ben.link(/^Connect Four with <b>Ana/);
  const cleo = await visitor(link);
  await expect(cleo.notes).toContainText("you are watching");
  await play([ana], "1");

  await expect(cleo.status).toContainText("<b>Ana</b> (X) wins");
  await expect(ben.status).toContainText("wins");
  const moves = async (site: Site) => (await site.records()).map((record) => record.moves);
  for (const site of [ana, ben]) expect(await moves(site)).toEqual([[1, 2, 1, 2, 1, 2, 1]]);
  expect(await moves(cleo)).toEqual([]);
  await ben.button("Review");
  await expect(ben.page.locator(".table.review")).toBeVisible();
  await ana.button("Rematch");
  await ben.link("Back to your friend");
  await ben.button("Agree");
  await expect(ben.status).toContainText("Your turn (X)");
  await ben.speak("fr");
  await expect(ben.page.locator(".score")).toContainText("Vous 0, <b>Ana</b> 1");
});

test("two pages play Mastermind, and only the maker's holds the secret", async ({
  server,
  visitor,
}) => {
  const ana = await visitor();
  const ben = await visitor(await invite(ana, "Mastermind", "Ana"));
  await expect(ana.status).toContainText("is choosing the secret");
  await ben.placePegs("edca");
  await ben.button("Hide the code");
  await ana.guess("aabb");
  await expect(ben.status).toContainText("guess 2");
  server.cut();
  await ana.page.reload();
  await expect(ana.status).toContainText("Guess 2");
  expect(await ana.records()).toEqual([]);
  await ana.audit();
  await server.kill();
  await ana.guess("edca");
  await server.start();
  await expect(ben.status).toContainText("Ana found edca in 2 guesses");

  await ben.button("Rematch");
  await expect(ana.status).toContainText("offers a rematch");
  await ana.button("Rematch");
  await expect(ana.status).toContainText("Choose the secret");
  await ben.button("Resign");
  await ben.press(ben.page.getByRole("dialog").getByRole("button", { name: "Resign" }));
  await expect(ana.status).toContainText("resigned");
  expect(await ana.records()).toHaveLength(2);
});

test("a page plays both games against a terminal @once", async ({ server, visitor }) => {
  const ana = await visitor();
  const link = await invite(ana, "Connect Four", "Ana");
  const guest = terminal("join", link.replace(NAME, "127.0.0.1"), "--name", "Ben");
  guest.enter("2\n2\n2");
  const upsets = [
    () => ana.page.reload(),
    () => server.cut(),
    () => server.kill().then(() => server.start()),
  ];
  for (const upset of upsets) {
    await expect(ana.status).toContainText("Your turn");
    await ana.drop("1");
    await upset();
  }
  await play([ana], "1");
  await expect.poll(guest.said).toContain("Ana (X) wins");

  const host = terminal("mastermind", "--server", `127.0.0.1:${server.port}`);
  await expect.poll(host.said).toContain("#room/");
  await ana.open(/#room\/\w+/.exec(host.said())?.[0]);
  await ana.placePegs("bead");
  await ana.button("Hide the code");
  for (const [index, upset] of upsets.entries()) {
    host.enter("abcd");
    await upset();
    await expect(ana.status).toContainText(`guess ${index + 2}`);
  }
  host.enter("bead");
  await expect(ana.status).toContainText("found bead in 4 guesses");
  await expect.poll(host.said).toContain("You found bead");
});

test("a link that leads nowhere says why @once", async ({ visitor }) => {
  const site = await visitor("#room/0123456789abcdef");
  await expect(site.status).toContainText("There is no such game");
  await site.open("#room/0123");
  await expect(site.page.getByRole("alert")).toContainText("not a whole link");
});

statically("a static host offers no game at a distance @once", async ({ site }) => {
  await site.open();
  await expect(site.page.getByText("Play a friend")).toHaveCount(0);
  await site.open("#room/0123456789abcdef");
  await expect(site.page.getByRole("alert")).toContainText("needs a Pions server");
});
