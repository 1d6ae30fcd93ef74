import { connect4Link, expect, test } from "./site";

test("a lesson is taken from the home screen, across a reload", async ({ site, page }) => {
  await site.open();
  await site.link("Lessons", "Connect Four");
  await site.button("Start");
  await expect(site.notes).toContainText("A threat is an empty cell");
  await site.drop("1");
  await expect(site.notes).toContainText("you can complete a line right now");
  await site.audit();
  for (const column of "415") {
    await site.drop(column);
    await site.button("Next");
  }
  await page.reload();
  await expect(page.getByText("Exercise 4 of 4")).toBeVisible();
  await site.drop("2");
  await expect(site.status).toContainText("Lesson done");
  await site.button("Next");
  await expect(page).toHaveURL(/#learn\/centre$/);
});

test("a review asks for the better move, and leads to the lesson", async ({ site, page }) => {
  await site.open(connect4Link([7, 6], ["expert", "human"], "", "4455362"));
  await site.button("Review");
  await expect(site.notes).toContainText("Can you find it?");
  await expect(page.locator(".mark-suggestion")).toHaveCount(0);
  await site.button("Lesson");
  await expect(page).toHaveURL(/#learn\/open-three$/);
});

test("a Mastermind exercise names the clue that a try breaks", async ({ site, page }) => {
  await site.open("#learn/places");
  await site.placePegs("abab");
  await site.button("Check");
  await expect(page.locator(".row.conflict")).toHaveCount(1);
  await site.audit();
  await site.placePegs("bbaa");
  await site.button("Check");
  await expect(site.status).toContainText("Well done");
});

test("on a slow line, the list of lessons waits for their titles @once", async ({ site, page }) => {
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  site.host.alter = (file, bytes) => (file.includes("coach") ? arrival.then(() => bytes) : bytes);
  await site.open();
  await site.link("Lessons", "Connect Four");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Lessons");
  await expect(page.getByRole("main")).toBeEmpty();
  arrive();
  await site.button("Start");
  await expect(site.notes).toContainText("A threat is an empty cell");
});
