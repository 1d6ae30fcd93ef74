import { connect4Link, expect, test } from "./site";

test("a whole game against the computer, then a rematch with the colours swapped", async ({
  site,
  page,
}) => {
  await site.open();
  await site.audit();
  await site.link("Options", "Connect Four");
  await site.choose("O, plays second", "Beginner");
  await site.fill("Columns", 4);
  await site.fill("Rows", 4);
  await site.fill("Discs to line up", 5);
  await expect(page.getByRole("alert")).toContainText("Discs to line up");
  await expect(page.getByRole("button", { name: "Start" })).toBeDisabled();
  await site.audit();
  await site.fill("Discs to line up", 3);
  await site.button("Start");

  const rematch = page.getByRole("button", { name: "Rematch" });
  while (!(await rematch.isVisible())) {
    await expect(site.status).toContainText("Your turn (X).");
    await site.press(page.locator(".column[aria-disabled=false]").first());
    await site.settled();
  }
  await expect(site.status).toContainText(/win|Draw/);
  await site.audit();

  await site.press(rematch);
  await expect(site.status).toContainText(
    /The computer \(X\) played column \d\. Your turn \(O\)\./,
  );
  await site.link("Home");
  await site.link("Past games");
  await expect(
    page.getByRole("listitem").filter({ hasText: "Connect Four, Beginner" }),
  ).toContainText(/1 (won|drawn|lost)/);
  await site.audit();
});

test("two people play with hints and undo, review the game and try again", async ({
  site,
  page,
}) => {
  site.liftTimeLimits();
  await site.open(connect4Link([5, 4], ["human", "human"], "", ""));
  await site.drop("1122");
  await site.button("Undo");
  await expect(site.board).toHaveAttribute("data-position", "112");
  await site.button("Redo");
  await site.drop("3");
  await site.button("Hint");
  await site.settled();
  await site.button("Hint");
  await expect(site.notes).toContainText(/column 4/i);
  await site.button("Values");
  await expect(page.getByRole("button", { name: /^Column 5, empty \(loses in 1\)/ })).toBeVisible();
  await site.audit();
  await site.drop("34");
  await expect(site.status).toContainText("Player 1 (X) wins!");
  await expect(page.locator(".mark-winning")).toHaveCount(4);

  await site.button("Review");
  await site.settled();
  await expect(page.locator(".headline")).toContainText("move 6");
  const report = site.status;
  await expect(report).toContainText("Move 6: O plays 3");
  await expect(report).toContainText("mistake");
  await expect(page.locator(".mark-lit").first()).toBeVisible();
  await expect(page.locator(".bar i")).toHaveCount(7);
  await site.audit();
  // The first bar of the graph picks the first move.
  const graph = page.getByRole("slider");
  await graph.click({ position: { x: 5, y: 20 } });
  await expect(report).toContainText("Move 1:");
  await site.button("Next move");
  await expect(site.board).toHaveAttribute("data-position", "11");
  await site.button("Key move");
  await site.button("Find the better move");
  await site.drop("4");
  await site.settled();
  await page.reload();
  await expect(site.board).toHaveAttribute("data-position", "112234");
  await site.button("Back to the game");
  await site.button("Try again");
  await expect(site.board).toHaveAttribute("data-position", "11223");
  await expect(page.getByText("Computer (Expert)")).toBeVisible();
  await expect(site.status).toContainText("Your turn (O).");
});

test("a puzzle refutes a wrong try and is solved by the right one", async ({ site, page }) => {
  await site.open("?puzzle=3344&moves=2&size=6x4");
  await expect(site.status).toContainText("X to play and win in 2.");
  await site.drop("6");
  await site.settled();
  await expect(site.notes).not.toBeEmpty();
  await expect(site.status).toContainText("win in 2.");
  await site.audit();
  await site.drop("2");
  await expect(site.notes).toContainText("Right!");
  const position = (await site.board.getAttribute("data-position")) ?? "";
  await page.reload();
  await expect(site.notes).toContainText("Right!");
  await expect(site.board).toHaveAttribute("data-position", position);
  await site.drop(position.endsWith("1") ? "5" : "1");
  await expect(site.status).toContainText("Solved.");
  await page.reload();
  await expect(page.getByRole("button", { name: "Another" })).toBeVisible();
});

test("the analysis board takes a grid, typed or pasted", async ({ site, page }) => {
  await site.open("#new/analysis");
  await site.button("Position");
  await site.fill("Starting position", ". X . . .\n. . . . .\n. . . . .");
  await expect(page.getByRole("alert").first()).toContainText("upside down");
  await site.fill("Starting position", ". . . . .\n. O . . .\n. X . . .");
  await site.audit();
  await site.button("Start");
  await expect(page).toHaveURL(/\?pos=22&size=5x3$/);

  await expect(page.locator(".notice")).toContainText("X is taken to move");
  await site.paste("16");
  await expect(page.locator(".notice").last()).toContainText("no column 6");
  await site.paste("https://example.org/?pos=4453");
  await expect(page).toHaveURL(/\?pos=4453$/);
  await site.paste("```\n. . . .\n. . . .\n. O . .\n. X X .\n```");
  await expect(page).toHaveURL(/\?pos=223&size=4x4$/);
  await site.paste(site.host.url + connect4Link([5, 4], ["human", "human"], "", "125"));
  await expect(site.board).toHaveAttribute("data-position", "125");
});

test("the keyboard alone plays, and a full column is explained @once", async ({ site, page }) => {
  await site.open(connect4Link([5, 4], ["human", "human"], "", ""));
  await page.keyboard.type("11111");
  await expect(site.notes).toContainText("full");
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "ArrowLeft", "ArrowDown", "Space"]) {
    await page.keyboard.press(key);
  }
  await expect(site.board).toHaveAttribute("data-position", "1111433");
  await expect(page.getByRole("button", { name: "Column 3, from the bottom: O, X" })).toBeFocused();
  await expect(site.status).toContainText("Player 1 (X) played column 3.");
});

test("discs fall, unless the player asks for less motion @once", async ({ site, page }) => {
  await site.open(connect4Link([5, 4], ["human", "human"], "", "1"));
  await expect(page.locator(".falling")).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.locator(".falling")).toHaveCSS("animation-name", "fall");
  await expect(page.locator(".falling")).toHaveCSS("animation-duration", "0.4s");
});

test("the largest board fits the screen and is played by its letters", async ({ site, page }) => {
  await site.open("?pos=az&size=26x26&connect=6");
  await page.keyboard.press("m");
  await site.drop("z");
  await expect(site.board).toHaveAttribute("data-position", "azmz");
  await site.settled();
  await expect(page.locator(".column .value")).toHaveCount(26);
  await site.audit();
});

test("a disc that lands at the foot of a tall board is brought into sight", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: page.viewportSize()?.width ?? 0, height: 600 });
  await site.open(connect4Link([7, 26], ["human", "human"], "", ""));
  await page.keyboard.press("4");
  await expect(page.locator(".mark-last")).toBeInViewport({ ratio: 0.9 });
});

test("the top row of a French keyboard plays without Shift @once", async ({ site, page }) => {
  await site.open(connect4Link([5, 4], ["human", "human"], "", ""));
  await page.dispatchEvent("body", "keydown", { key: "$", code: "Digit4", shiftKey: true });
  await page.dispatchEvent("body", "keydown", { key: "é", code: "Digit2" });
  await expect(site.board).toHaveAttribute("data-position", "2");
});

test("emptying the length of a puzzle leaves it to the difficulty @once", async ({
  site,
  page,
}) => {
  await site.open("#setup/connect4-puzzle");
  await site.fill("Moves to win", 3);
  await site.fill("Moves to win", "");
  await site.choose("Difficulty", "Hard");
  await expect(page.getByLabel("Moves to win", { exact: true })).toHaveValue("");
});

test("French labels fit their buttons on a phone held sideways @once", async ({ site, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await site.open("#new/connect4");
  await site.speak("fr");
  await expect(page.getByRole("button", { name: "Nouveau" })).toBeVisible();
  const spilling = await page
    .locator(".toolbar .button")
    .evaluateAll((buttons) => buttons.filter((one) => one.scrollWidth > one.clientWidth).length);
  expect(spilling).toBe(0);
});

test("a plan is drawn with its claims and pairs, and can be carried out @once", async ({
  site,
  page,
}) => {
  await site.open(connect4Link([7, 6], ["human", "human"], "", "443554455451113"));
  await site.drop("7");
  await expect(page).toHaveURL(/#game/);
  await page.goto(page.url().replace("#game", "#review"));
  await site.settled();
  await page.getByRole("slider").fill("14");
  await expect(page.locator(".drawing .mark-claim").first()).toBeVisible();
  await expect(page.locator(".marks-key").first()).toContainText("Claimed cell");
  await site.audit();
  await site.button("Carry out the plan");
  await expect(page.getByRole("button", { name: "Plan", pressed: true })).toBeVisible();
  await expect(page.locator(".drawing .mark-claim").first()).toBeVisible();
  await expect(page.getByText(/^Practice/)).toBeVisible();
});
