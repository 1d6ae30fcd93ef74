// No input lands on something that the player has not seen.

import { connect4Link, expect, type Site, test } from "./site";

const TWO_PEOPLE = connect4Link([5, 4], ["human", "human"], "", "");

async function countsGame(site: Site, colours: string): Promise<void> {
  await site.open("#setup/mastermind");
  await site.choose("Hides the code", "Human");
  await site.choose("Breaks the code", "Computer");
  await site.fill("Names of the colours", colours);
  await site.button("Start");
  await site.settled();
}

test("a double tap is one tap, except on pegs", async ({ site, page }) => {
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  await site.open();
  await site.doublePress(page.getByRole("link", { name: "Play" }).first());
  await expect(site.board).toHaveAttribute("data-position", "-");

  await site.open(TWO_PEOPLE);
  await site.doublePress(button(/^Column 1/));
  await expect(site.board).toHaveAttribute("data-position", "1");
  await page.keyboard.type("122334");
  await site.doublePress(button("Rematch"));
  await expect(site.board).toHaveAttribute("data-position", "-");
  await expect(page.getByRole("button", { pressed: true }).or(page.locator("dialog"))).toHaveCount(
    0,
  );
  await site.drop("5");

  await site.open("#assistant");
  await site.settled();
  await site.doublePress(page.locator(".palette button").first());
  await expect(button(/^Peg \d: a$/)).toHaveCount(2);
  await site.placePegs("bb");
  await site.doublePress(button("Add the clue"));
  await expect(button(/^Change clue/)).toHaveCount(1);

  await site.open("#games");
  await site.doublePress(button("Delete the game").first());
  await expect(page.locator(".saved-games li")).toHaveCount(1);
});

test("a key that is held plays once @once", async ({ site, page }) => {
  await site.open(TWO_PEOPLE);
  await page.keyboard.press("ArrowRight");
  for (const key of ["1", "Enter", "ArrowDown"]) {
    for (const _ of [1, 2, 3]) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expect(site.board).toHaveAttribute("data-position", "133");
});

test("counts are what was typed, whatever was clicked and the colours are called @once", async ({
  site,
  page,
}) => {
  await countsGame(site, "123456");
  await page.keyboard.type("20\n");
  await expect(site.status).toContainText(/2 exact, 0 misplaced. Guess 2/);
  await site.button("Undo");
  await page.keyboard.type("11\n");
  await expect(site.status).toContainText(/1 exact, 1 misplaced. Guess 2/);
  await site.button("Undo");
  await site.button("Misplaced: one more");
  await page.keyboard.press("Enter");
  await expect(site.status).toContainText(/0 exact, 1 misplaced. Guess 2/);
  await site.fill("Exact", "");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Answer" })).toBeDisabled();
  await expect(site.status).toContainText("Guess 2");

  await site.open("#setup/assistant");
  await site.fill("Names of the colours", "123456");
  await site.button("Start");
  await site.settled();
  await page.keyboard.type("21\n");
  await expect(site.status).toContainText("2 exact, 1 misplaced.");
  await site.settled();
  await page.keyboard.type("665501\n");
  await expect(site.status).toContainText("6 6 5 5: 0 exact, 1 misplaced.");
});

test("a form keeps what was typed, and refuses what cannot start @once", async ({ site, page }) => {
  const refused = async (form: string, label: string, text: string, cause: string) => {
    await site.open(`#setup/${form}`);
    const field = page.getByLabel(label, { exact: true });
    await field.clear();
    await field.pressSequentially(text);
    await expect(field).toHaveValue(text);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("button", { name: "Start" })).toBeDisabled();
  };
  await refused("analysis", "Columns", "3.5", "whole number");
  await refused("connect4-puzzle", "Moves to win", "30", "whole number");
  await refused("connect4", "Starting position", "1122334", "already over");
});
