import { connect4Link, expect, test } from "./site";

test("?pos= opens a position, and the address follows the board", async ({ site, page }) => {
  await site.open("?pos=4453");
  await expect(page.getByRole("button", { name: "Column 4, from the bottom: X, O" })).toBeVisible();
  await site.drop("6");
  await expect(page).toHaveURL(/\?pos=44536$/);

  await site.open("?pos%3D4453");
  await expect(site.board).toHaveAttribute("data-position", "4453");

  await site.open("?pos=11223&size=5x4&utm_source=mail");
  await expect(page.locator(".values li")).toHaveCount(5);
  await expect(page.locator(".values li").nth(4)).toContainText("loses in 1");
  await site.audit();
  await site.button("Play from here");
  await expect(page.getByLabel("Starting position")).toHaveValue("11223");
});

test("a shared game opens where it stood", async ({ site, page }) => {
  await site.open(connect4Link([5, 4], ["human", "human"], "", "12"));
  await site.drop("3");
  await site.button("Share");
  await site.audit();
  await page.keyboard.press("Escape");
  const link = await site.shared("Link to this game");
  await page.evaluate(() => localStorage.clear());
  await site.open(link);
  await expect(site.board).toHaveAttribute("data-position", "123");
});

test("a challenge carries a secret that its address does not show", async ({ site, page }) => {
  await site.open();
  await site.link("Challenge a friend");
  await site.placePegs("ecad");
  await site.button("Hide the code");
  await site.audit();
  const link = await page.getByLabel("Challenge to find this code").inputValue();
  await page.reload();
  await expect(page.getByLabel("Challenge to find this code")).toHaveValue(link);
  expect(link.toLowerCase()).not.toContain("ecad");
  await page.goto(link);
  await site.guess("aabb");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await page.goto(link);
  await site.guess("ecad");
  await expect(site.status).toContainText("You found ecad in 2 guesses!");
  expect(await site.records()).toHaveLength(1);
});

test("the daily puzzle is the same at each visit, and has a link @once", async ({ site, page }) => {
  await page.clock.setFixedTime("2027-01-31T12:00:00Z");
  const links = [];
  for (const _ of ["first visit", "second visit"]) {
    await site.open();
    await site.link("Daily puzzle", "Connect Four");
    await expect(site.status).toContainText("to play and win in");
    links.push(await site.shared("Link to this puzzle"));
  }
  expect(links[0]).toMatch(/^\?puzzle=\d+&moves=\d+$/);
  expect(links[1]).toBe(links[0]);
  await expect(page.getByText(/Puzzle of .*2027/)).toBeVisible();
});

test("a bad link gets a message, and what it holds stays text @once", async ({ site, page }) => {
  const markup = encodeURIComponent("<b id=bold>7</b>");
  for (const query of [
    "pos=1111111",
    "pos=4&size=99",
    "game=AAAA",
    "challenge=",
    "puzzle=44",
    `pos=4&size=${markup}`,
  ]) {
    await site.open(`?${query}`);
    await expect(page.getByRole("alert")).toContainText("This link cannot be opened.");
  }
  await expect(page.getByRole("alert")).toContainText("<b id=bold>");
  await expect(page.locator("#bold")).toHaveCount(0);
  await site.audit();
  await site.open("#game/elsewhere");
  await expect(page.getByRole("alert")).toContainText("No game is saved here as");
  for (const address of ["#play", "#setup/chess", "#nowhere"]) {
    await site.open(address);
    await expect(page.getByRole("alert")).toContainText("leads nowhere");
  }
});

test("the form of the analysis board opens on its position, and outlives a reload @once", async ({
  site,
  page,
}) => {
  await site.open("?pos=4453&size=8x8&connect=5");
  await site.button("Position");
  await site.fill("Rows", 9);
  await page.reload();
  const filled = { Columns: "8", Rows: "9", "Discs to line up": "5", "Starting position": "4453" };
  for (const [label, value] of Object.entries(filled)) {
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(value);
  }
});
