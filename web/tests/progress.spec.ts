// Progress, mistakes and streaks, on a clock that the tests set.

import { expect, type Site, test } from "./site";
import { Terminal } from "./terminal";

const EVENING = new Date("2026-12-26T23:50Z");
const daysLater = (days: number) => new Date(EVENING.getTime() + days * 86_400_000);
const AFTER_MIDNIGHT = new Date("2026-12-27T00:10Z");

/** Stores games in which X has three in column 4, plays column 5, and loses. */
function loseGames(site: Site, count: number): Promise<void> {
  const game = {
    ...{ format: "pions-game", version: 1, game: "connect4", seats: ["human", "easy"] },
    ...{ rules: { width: 7, height: 6, connect: 4 }, start: [], moves: [4, 1, 4, 1, 4, 1, 5, 1] },
  };
  return site.page.evaluate(
    ({ game, count }) => {
      for (let number = 1; number <= count; number++) {
        const record = { ...game, saved_at: 1_798_200_000 + number };
        localStorage.setItem(`pions/games/g${number}`, JSON.stringify(record));
      }
    },
    { game, count },
  );
}

const card = (site: Site, name: string) => site.page.getByRole("region", { name });

/** The code of Mastermind's daily puzzle at a moment, which the terminal knows too. */
function dailyCode(now: Date): string {
  const pions = new Terminal();
  pions.now = now;
  return JSON.parse(pions.run("mastermind puzzle --daily --json --time 600")).secret;
}

async function solveDaily(site: Site, now: Date): Promise<void> {
  await expect(site.status).toContainText("Only one code");
  await site.page.keyboard.type(`${dailyCode(now)}\n`);
}

test("progress fills in, and its suggestion is one tap from a lesson that it then counts", async ({
  site,
  page,
}) => {
  await site.open();
  await loseGames(site, 5);
  await site.link("Progress");
  const connect4 = card(site, "Connect Four");
  await expect(connect4).toContainText("missing a win (5 games)");
  await expect(connect4.locator(".bars > span")).toHaveCount(5);
  await site.audit();
  await site.button(/^Lesson:/);
  await expect(page).toHaveURL(/#learn\/win-and-block/);
  for (const column of "415") {
    await site.drop(column);
    await site.button("Next");
  }
  await site.drop("2");
  await expect(site.status).toContainText("Lesson done");

  await site.button("Lessons");
  await expect(page.getByRole("radio", { name: /\(done\)$/ })).toHaveCount(1);
  await site.audit();

  await site.open("#progress");
  await expect(connect4).toContainText(/Lessons done1 of/);
  await site.speak("fr");
  await expect(card(site, "Puissance 4")).toContainText("5 parties");
  await site.audit();
  await site.press(card(site, "Et maintenant").getByRole("button"));
  await expect(page).toHaveURL(/puzzle/);
});

test("a failed mistake comes back the next day, then three days later", async ({ site, page }) => {
  await page.clock.setFixedTime(EVENING);
  await site.open();
  await loseGames(site, 1);
  await site.link("Progress");
  await site.button("Your mistakes (1)");
  await expect(site.status).toContainText("Find a better move");
  await site.drop("5");
  await expect(site.status).toContainText("Not column 5");
  await page.reload();
  await expect(site.status).toContainText("Not column 5");
  await site.drop("4");
  await expect(site.notes).toContainText("come back tomorrow");
  await site.audit();
  await site.button(/^Another/);
  await expect(site.status).toContainText("No mistake to go over today");

  await page.clock.setFixedTime(daysLater(1));
  await site.open("#progress");
  await expect(card(site, "What next?")).toContainText("is back today");
  await site.button("Your mistakes");
  await expect(site.status).toContainText("Find a better move");
  await site.drop("4");
  await expect(site.notes).toContainText("come back in 3 days");
});

test("a streak crosses midnight, and ends after a day without the puzzle @once", async ({
  site,
  page,
}) => {
  site.liftTimeLimits();
  await page.clock.setFixedTime(EVENING);
  await site.open();
  await site.link("Daily puzzle", "Mastermind");
  await solveDaily(site, EVENING);
  await expect(site.notes).toContainText(/Streak: 1 day .*comes in 10 min/);
  const shared = await site.shared("Your result, with no spoiler");
  expect(shared).toContain("2026-12-26 · Medium: solved at the first try. ?clues=");
  await site.link("Home");
  await site.link("Daily puzzle", "Mastermind");
  await expect(site.notes).toContainText("solved at the first try");

  await page.clock.setFixedTime(AFTER_MIDNIGHT);
  await site.link("Home");
  await site.link("Daily puzzle", "Mastermind");
  await solveDaily(site, AFTER_MIDNIGHT);
  await expect(site.notes).toContainText(/Streak: 2 days .*comes in 23 h 50 min/);
  await site.open("#progress");
  await expect(card(site, "Mastermind")).toContainText(/Puzzles solved2 · .*2 days \(best: 2\)/);

  await page.clock.setFixedTime(daysLater(3));
  await page.reload();
  await expect(card(site, "Mastermind")).toContainText("0 days (best: 2)");
});

test("one file takes games and progress to the terminal, and one brings them back @once", async ({
  site,
  page,
}, info) => {
  site.liftTimeLimits();
  await page.clock.setFixedTime(EVENING);
  await site.open("#daily/mastermind-puzzle");
  await solveDaily(site, EVENING);
  await loseGames(site, 1);
  await site.open("#progress");
  await expect(card(site, "Connect Four")).toContainText("Accuracy");
  await site.link("Past games");
  const download = page.waitForEvent("download");
  await site.button("Export all");
  const exported = info.outputPath("page.json");
  await (await download).saveAs(exported);

  const pions = new Terminal();
  pions.now = AFTER_MIDNIGHT;
  expect(pions.run("import", "", exported)).toContain("1 game imported. Progress merged.");
  const analyses = (text: string) => Object.keys(JSON.parse(text).analyses.games);
  expect(analyses(pions.run("export"))).toHaveLength(1);
  const solved = pions.run("mastermind puzzle --daily --time 600", dailyCode(AFTER_MIDNIGHT));
  expect(solved).toContain("Streak: 2 days");
  pions.run("connect4 --p2 human", "1\n");

  await page.clock.setFixedTime(AFTER_MIDNIGHT);
  const buffer = Buffer.from(pions.run("export"));
  for (const told of [
    /1 game imported. 1 game was already here. Progress merged.$/,
    /: 2 games were already here.$/,
  ]) {
    const file = { name: "terminal.json", mimeType: "application/json", buffer };
    await page.locator("input[type=file]").setInputFiles(file);
    await expect(site.status).toHaveText(told);
  }
  await site.open("#progress");
  await expect(card(site, "Mastermind")).toContainText("2 days (best: 2)");
});

test("progress follows another tab, and what it has analysed needs no engine again @once", async ({
  site,
  page,
}) => {
  await site.open("#progress");
  await expect(card(site, "Connect Four")).toContainText("No finished game");
  const other = await site.otherTab("#progress");
  await loseGames(other, 3);
  await other.page.reload();
  for (const tab of [site, other]) {
    await expect(card(tab, "Connect Four")).toContainText("missing a win (3 games)");
  }
  await other.page.close();

  await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await page.reload();
  await expect(card(site, "Connect Four")).toContainText("missing a win (3 games)");
});

test("progress opens on 10,000 games, and analyses them with its host gone @once", async ({
  site,
  page,
}) => {
  await site.open();
  await expect(page.getByText("Works offline")).toBeVisible();
  site.host.stop();
  await loseGames(site, 10_000);
  await site.open("#progress");
  await expect(card(site, "Connect Four")).toContainText("10,000 games");
  await expect(page.locator(".bars")).toBeVisible();
  await expect(page.getByText(/games have yet to be analysed/)).toBeVisible();
});
