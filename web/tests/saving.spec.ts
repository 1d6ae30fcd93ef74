import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connect4Link, expect, type Site, test } from "./site";
import { Terminal } from "./terminal";

const TWO_PEOPLE = connect4Link([5, 4], ["human", "human"], "", "");

async function importFiles(site: Site, files: Parameters<Site["board"]["setInputFiles"]>[0]) {
  await site.open("#games");
  // Notices stay, however long a busy machine takes to reach them.
  await site.page.evaluate(() => {
    const later = setTimeout;
    const soon = (run: () => void, delay = 0, ...values: []) =>
      delay < 1000 ? later(run, delay, ...values) : 0;
    Object.assign(window, { setTimeout: soon });
  });
  await site.page.locator("input[type=file]").setInputFiles(files);
}

test("games of both kinds survive a reload", async ({ site, page }) => {
  await site.open(TWO_PEOPLE);
  await site.drop("123");
  await page.reload();
  await expect(site.board).toHaveAttribute("data-position", "123");
  await site.drop("4");
  await site.link("Home");
  await site.audit();
  await site.link(/Continue your game/);
  await expect(site.board).toHaveAttribute("data-position", "1234");

  await site.link("Home");
  await site.link("Play", "Mastermind");
  await site.guess("aabb");
  const before = (await site.status.textContent()) ?? "";
  await page.reload();
  await expect(site.status).toHaveText(before);
  await site.open("#games");
  await expect(page.locator(".saved-games li")).toHaveCount(2);
});

test("records go from the terminal to the page and back @once", async ({ site, page }, info) => {
  const pions = new Terminal();
  pions.run("connect4 --p2 human", "1\n1\n2\n2\n");
  pions.run("mastermind --secret ecad", "aabc\n");
  const saved = readdirSync(pions.home, { recursive: true, encoding: "utf8" });
  await importFiles(
    site,
    saved.filter((file) => /games.*json$/.test(file)).map((file) => join(pions.home, file)),
  );
  await expect(site.status).toHaveText([/1 game imported/, /1 game imported/]);

  const exported = async (name: string) => {
    await site.button("Share");
    const download = page.waitForEvent("download");
    await site.button("Export the game");
    await (await download).saveAs(info.outputPath(name));
    return info.outputPath(name);
  };
  await site.link(/Connect Four 7×6/);
  await expect(site.board).toHaveAttribute("data-position", "1122");
  await site.drop("33");
  expect(pions.run("resume", "4\n", await exported("connect4.json"))).toContain(
    "Player 1 (X) wins!",
  );

  await site.open("#games");
  await site.link(/Mastermind 4×5/);
  await site.guess("eeee");
  await expect(site.status).toContainText("e e e e: 1 exact, 0 misplaced. Guess 3 of 10.");
  expect(pions.run("resume", "ecad\n", await exported("mastermind.json"))).toContain(
    "ecad in 3 guesses",
  );
});

test("files and stored games that cannot be read are named, and hide nothing @once", async ({
  site,
  page,
}) => {
  const record = Buffer.from(TWO_PEOPLE.replace("?game=", ""), "base64url").toString();
  const file = (name: string, buffer: Buffer) => ({ name, mimeType: "application/json", buffer });
  await site.open();
  await page.evaluate((text) => localStorage.setItem("pions/games/cut", text), record.slice(0, 60));
  await importFiles(site, [
    file("notes.txt", Buffer.from("hello")),
    file("newer.json", Buffer.from(record.replace('"version":1', '"version":99'))),
    file("windows.json", Buffer.from(`\ufeff${record}\r\n`, "utf16le")),
    file("twice.json", Buffer.from(record)),
  ]);
  await expect(page.getByRole("alert")).toHaveText([
    /^notes.txt: This is not a game/,
    /^newer.json: .*newer Pions/,
  ]);
  await expect(site.status).toHaveText([/1 game imported/, /1 game was already here/]);
  const games = page.locator(".saved-games li");
  await expect(games).toHaveText([/Connect Four 5×4/, /damaged/]);
  await site.audit();

  await site.press(games.first().getByRole("button", { name: "Delete the game" }));
  await expect(games).toHaveCount(1);
  await site.button("Undo");
  await expect(games).toHaveCount(2);
});

test("two tabs never overwrite each other's moves @once", async ({ site, page, context }) => {
  await site.open(TWO_PEOPLE);
  await site.drop("1");
  await expect(page).toHaveURL(/#game\//);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: /^Column 5/ }).click();
  await expect(other.locator(".board")).toHaveAttribute("data-position", "15");
  await site.drop("2");
  await Promise.all([page.reload(), other.reload()]);
  await expect(site.board).toHaveAttribute("data-position", "12");
  await expect(other.locator(".board")).toHaveAttribute("data-position", "15");
});

for (const trouble of ["blocked", "full"]) {
  test(`${trouble} storage gives one warning, and play goes on @once`, async ({ site, page }) => {
    await page.addInitScript((trouble) => {
      const refuse = () => {
        throw new DOMException(trouble);
      };
      if (trouble === "full") Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, "localStorage", { get: refuse });
    }, trouble);
    await site.open(TWO_PEOPLE);
    await site.drop("1");
    await expect(page.locator(".notice")).toContainText("blocked or full");
    await site.button("Close");
    await site.drop("122334");
    await expect(site.status).toContainText("wins!");
    await expect(page.locator(".notice")).toHaveCount(0);
    await site.link("Home");
    await site.link("Past games");
    await expect(page.locator(".saved-games li")).toHaveText([/Player 1 won/]);

    await page.goBack();
    await page.goBack();
    await page.reload();
    await expect(site.board).toHaveAttribute("data-position", "1122334");
  });
}

test("what the first release stored opens whole @once", async ({ site, page }) => {
  const stored = readFileSync(join(import.meta.dirname, "storage-v1.json"), "utf8");
  await site.open();
  await page.evaluate((text) => Object.assign(localStorage, JSON.parse(text)), stored);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await site.speak("en");
  await site.link("Past games");
  await expect(page.locator(".saved-games li")).toHaveText([
    /Mastermind 4×5.*1 guess/,
    /7×6.*4 moves/,
  ]);
  await site.open("#game/my44ruo90ctg");
  await expect(site.board).toHaveAttribute("data-position", "4435");
  await site.drop("1");
  await expect(page.locator("[data-disc]")).toHaveCount(6);
  await site.open("#game/my44s0le7ais");
  await expect(site.status).toContainText("a a b b: 1 exact, 1 misplaced. Guess 2 of 10.");
  await site.open("#assistant");
  await expect(site.status).toContainText("a a b c: 0 exact, 0 misplaced.");
  await expect(site.notes).toContainText("81 codes left");
  expect(await site.records()).toHaveLength(2);
});

test("a finished game never changes, and none is saved until a person moves @once", async ({
  site,
  page,
}) => {
  for (const _ of ["first visit", "second visit"]) {
    await site.open(connect4Link([7, 6], ["easy", "human"], "", ""));
    await expect(site.status).toContainText("Your turn");
  }
  expect(await site.records()).toEqual([]);
  await site.open(TWO_PEOPLE);
  await page.keyboard.type("1122334");
  const finished = await site.records();
  for (const _ of [1, 2, 3]) await site.button("Undo");
  await expect(site.board).toHaveAttribute("data-position", "1122");
  await page.reload();
  await expect(site.status).toContainText("wins!");
  expect(await site.records()).toEqual(finished);
});

test("the list follows storage, and one file takes every game elsewhere @once", async ({
  site,
  page,
}, info) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, "persisted", true);
  });
  await site.open("#new/mastermind");
  await site.guess("aabb");
  expect(await page.evaluate("window.persisted")).toBe(true);
  await site.open("#games");
  const other = await site.otherTab(TWO_PEOPLE);
  await other.page.keyboard.type("1122334");
  const games = page.locator(".saved-games li");
  await expect(games.filter({ hasText: "5×4" })).toHaveText(
    /Player 1 won.*Practice.*7 moves.*\d:\d\d/,
  );
  await site.audit();

  const [before, file] = [await site.records(), info.outputPath("all.json")];
  const download = page.waitForEvent("download");
  await site.button("Export all");
  await (await download).saveAs(file);
  await other.page.evaluate(() => localStorage.clear());
  await expect(games).toHaveCount(0);
  for (const told of ["2 games imported.", "2 games were already here."]) {
    await page.locator("input[type=file]").setInputFiles(file);
    await expect(site.status).toContainText(told);
  }
  expect(await site.records()).toEqual(expect.arrayContaining(before));
  await expect(games).toHaveCount(2);
});

test("a long list keeps its place and the focus, and each deletion has its undo @once", async ({
  site,
  page,
}) => {
  const record = JSON.parse(
    Buffer.from(connect4Link([5, 4], ["human", "human"], "", "1").slice(6), "base64url").toString(),
  );
  await site.open();
  await page.evaluate((record) => {
    for (let game = 0; game < 40; game++) {
      const saved_at = game === 0 ? 9e15 : 1_800_000_000 + game;
      localStorage.setItem(`pions/games/g${game}`, JSON.stringify({ ...record, saved_at }));
    }
  }, record);
  await site.link("Past games");
  const games = page.locator(".saved-games li");
  await expect(games.first()).not.toContainText("Invalid");
  await site.button("Older games");
  await site.press(games.nth(35).getByRole("button", { name: "Continue" }));
  await expect(site.board).toBeVisible();
  await page.goBack();
  await expect(games.nth(35)).toBeInViewport();

  for (const _ of [1, 2])
    await games.nth(35).getByRole("button", { name: "Delete the game" }).press("Enter");
  await expect(games).toHaveCount(38);
  await expect(games.nth(35).getByRole("link")).toBeFocused();
  for (const _ of [1, 2]) await site.press(page.getByRole("button", { name: "Undo" }).first());
  await expect(games).toHaveCount(40);
});

test("once storage is full, Continue still opens the game in sight @once", async ({
  site,
  page,
}) => {
  await site.open(TWO_PEOPLE);
  await site.drop("1");
  const fill = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full");
    };
  };
  await Promise.all([page.evaluate(fill), page.addInitScript(fill)]);
  await site.drop("23");
  await page.reload();
  await site.link("Home");
  await site.link(/Continue your game/);
  await expect(site.board).toHaveAttribute("data-position", "123");
});
