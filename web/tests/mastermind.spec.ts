import { expect, type Site, test } from "./site";

async function startGame(site: Site, maker: string, breaker: string, turns = 10): Promise<void> {
  await site.open("#setup/mastermind");
  await site.choose("Hides the code", maker);
  await site.choose("Breaks the code", breaker);
  await site.fill("Turns", turns);
  await site.button("Start");
}

test("a friend's secret stays unseen, is found, and the game is reviewed", async ({
  site,
  page,
}) => {
  site.liftTimeLimits();
  await startGame(site, "Human", "Human");
  await site.placePegs("ecad");
  await expect(page.locator(".lid")).toHaveText("????");
  await expect(page.getByRole("button", { name: /^Peg \d: hidden$/ })).toHaveCount(4);
  await site.audit();
  await site.button("Hide the code");

  await site.guess("aabc");
  await expect(site.status).toContainText("a a b c: 0 exact, 2 misplaced. Guess 2 of 10.");
  await site.guess("eeee");
  await site.button("Undo");
  await site.button("Codes left");
  await expect(site.notes).toContainText("114 codes left");
  await expect(site.notes.getByText("114 codes left")).toBeInViewport();
  await site.button("Hint");
  await expect(page.locator(".deduction li").first()).toBeInViewport();
  await expect(page.locator(".hole.lit").first()).toBeVisible();
  await site.audit();
  while (!(await page.getByRole("button", { name: "Use" }).isVisible())) {
    await site.button("Hint");
    await site.settled();
  }
  await site.button("Use");
  await expect(page.getByRole("button", { name: /^Peg \d: [a-e]$/ })).toHaveCount(4);
  await site.audit();

  await site.button("Copy the last guess");
  await site.button("Peg 1: a");
  await site.button("Peg 2: a");
  await site.guess("ce");
  await expect(site.status).toContainText("e c b c: 2 exact, 0 misplaced.");
  await site.guess("ecad");
  await expect(site.status).toContainText("You found ecad in 3 guesses!");
  await site.audit();

  await site.button("Review");
  await site.settled();
  await expect(page.locator(".bar i")).toHaveCount(3);
  await site.button("Look at guess 1");
  await expect(site.notes).toContainText(/625.*114/);
  await site.audit();
  await site.button("Next move");
  await site.button("Try again");
  await expect(site.notes).toContainText("secret");
  await expect(site.status).toContainText(/a a b c: .* Guess 2 of/);
});

test("the adversary wins a short game, typed on the keyboard @once", async ({ site, page }) => {
  await startGame(site, "Adversary", "Human", 2);
  await page.keyboard.type("aabe");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("B\n");
  await expect(site.status).toContainText(/a a b b: .* Guess 2 of 2\./);
  await page.keyboard.type("ccdd\n");
  await expect(site.status).toContainText("No turns left.");
  await expect(page.locator(".lid")).toHaveText(/^[a-e]{4}$/);
});

test("the computer finds a code kept in mind", async ({ site, page }) => {
  const secret = "dbea";
  await startGame(site, "Human", "Computer");
  await site.settled();
  await site.audit();
  while (!(await site.status.innerText()).includes("found")) {
    const guess = [...((await page.locator(".row[aria-current=true] .code").textContent()) ?? "")];
    const exact = guess.filter((peg, place) => peg === secret[place]).length;
    const shared = [...secret].filter((peg) => guess.includes(peg)).length;
    for (let count = 0; count < exact; count++) await site.button("Exact: one more");
    await site.fill("Misplaced", shared - exact);
    await site.button("Answer");
    await site.settled();
  }
  await expect(site.status).toContainText(`The computer found ${secret}`);
});

test("a puzzle names the clue that a wrong try breaks, and is solved", async ({ site, page }) => {
  await site.open("#daily/mastermind-puzzle");
  await expect(site.status).toContainText("Only one code fits");
  // No clue of a puzzle is its secret.
  await site.button("Copy the last guess");
  await site.button("Check");
  await expect(site.notes).toContainText("Not quite");
  await expect(page.locator(".row.conflict").first()).toBeVisible();
  await site.audit();
  await page.reload();
  await expect(site.notes).toContainText("Not quite");
  await expect(page.getByText(/^Puzzle of .*\d{4}/)).toBeVisible();
  await site.button("Solution");
  const secret = (await page.locator(".lid .code").textContent()) ?? "";

  await site.open("#daily/mastermind-puzzle");
  await expect(site.status).toContainText("Only one code fits");
  await site.placePegs(secret);
  await site.button("Check");
  await expect(site.status).toContainText(`Solved: the code is ${secret}.`);
});

test("the assistant finds a wrong clue, mends it, and survives a reload", async ({
  site,
  page,
}) => {
  const give = async (code: string, counts: string) => {
    await site.settled();

    await site.placePegs(code);
    await page.keyboard.type(counts);
    await site.button("Add the clue");
  };
  await site.open();
  await site.link("Assistant");
  await site.button("Options");
  await expect(page.getByLabel("Colours", { exact: true })).toHaveValue("6");
  await site.fill("Names of the colours", "RGBYOP");
  await site.audit();
  await site.button("Start");
  await give("RRGG", "00");
  await expect(site.notes).toContainText("256 codes left");
  await give("RRRR", "10");
  await expect(page.locator(".row.conflict")).toHaveCount(2);
  await site.audit();
  await site.press(page.locator(".corrections button").first());
  await site.settled();
  await expect(page.locator(".row.conflict")).toHaveCount(0);

  await site.button("Undo");
  await site.button("Change clue 2");
  await site.button("Remove");
  await page.reload();
  await expect(site.notes).toContainText("256 codes left");
  await site.settled();
  await site.audit();
});

test("Enter in a count hands the clue to the assistant @once", async ({ site, page }) => {
  await site.open("#assistant");
  await site.settled();
  await site.placePegs("aabb");
  await site.fill("Exact", 1);
  await page.keyboard.press("Enter");
  await expect(site.status).toContainText("a a b b: 1 exact, 0 misplaced.");
});

test("the longest secret stays under its lid, and the colours in sight", async ({ site, page }) => {
  await site.open("#setup/mastermind");
  await site.fill("Pegs", 64);
  await site.button("Start");
  const lid = page.locator(".lid");
  await expect(lid.locator(".peg")).toHaveCount(64);
  expect(await lid.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expect(lid).toBeInViewport();
  await expect(page.locator(".palette")).toBeInViewport({ ratio: 0.9 });
});

test("named colours are painted as they are called @once", async ({ site, page }) => {
  const painted = async (names: string, expected: Record<string, string>) => {
    await site.open("#setup/assistant");
    await site.fill("Names of the colours", names);
    await site.button("Start");
    for (const [name, rgb] of Object.entries(expected)) {
      const peg = page
        .locator(".palette")
        .getByRole("button", { name, exact: true })
        .locator(".peg");
      await expect(peg).toHaveCSS("background-color", `rgb(${rgb})`);
    }
  };
  await painted("RGBYOV", { G: "79, 208, 138", Y: "255, 197, 49" });
  await painted("bleu, blanc, noir, vide", { bleu: "47, 98, 234", blanc: "238, 234, 224" });
  await site.paste("bleu blanc noir noir = 1,0");
  await expect(site.status).toContainText("bleu blanc noir noir: 1 exact");
});

test("two tabs share the assistant's clues, and it suggests nothing once solved @once", async ({
  site,
  page,
}) => {
  await site.open("#assistant");
  await page.keyboard.type("aabb10\n");
  const other = await site.otherTab("#assistant");
  await other.page.keyboard.type("ccdd01\n");
  await expect(site.status).toContainText("c c d d: 0 exact, 1 misplaced.");
  await page.keyboard.type("aecf40\n");
  await expect(other.status).toContainText(/a e c f: 4 exact/);
  await site.button("Change clue 3");
  await site.button("Peg 3: c");
  await site.placePegs("e");
  await site.button("Peg 4: f");
  await site.placePegs("c");
  await site.button("Save");
  await expect(other.status).toContainText("Solved in 3 guesses.");
  await expect(page.getByRole("button", { name: "Use" })).toHaveCount(0);
});
