// What matters is in sight, on screens of awkward sizes.

import { connect4Link, expect, test } from "./site";

for (const [width, height, pegs, colours] of [
  [844, 390, 4, 6],
  [375, 600, 4, 6],
  [320, 568, 10, 26],
] as const) {
  test(`clues show and nothing overlaps at ${width}×${height}, in French @once`, async ({
    site,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await site.open("#setup/mastermind");
    await site.choose("Hides the code", "Adversary");
    await site.fill("Pegs", pegs);
    await site.fill("Colours", colours);
    await site.button("Start");
    await site.speak("fr");
    for (const peg of "abc") {
      await page.keyboard.type(`${peg.repeat(pegs)}\n`);
      await site.settled();
    }
    await page.evaluate(() => scrollTo(0, 0));
    for (const row of [1, 2, 3]) {
      await expect(page.locator(".rows .row").nth(row)).toBeInViewport({ ratio: 0.9 });
    }
    const faults = await page.evaluate(() => {
      const box = (selector: string) =>
        document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
      const [tray, rows, dock] = [box(".tray"), box(".rows"), box(".dock")];
      const buttons = [...document.querySelectorAll(".button")];
      return {
        covered: dock.top < rows.bottom,
        outside: dock.bottom > tray.bottom || dock.right > tray.right,
        spilling: buttons.filter((one) => one.scrollWidth > one.clientWidth).length,
      };
    });
    expect(faults).toEqual({ covered: false, outside: false, spilling: 0 });
    await site.audit();
  });
}

test("the star of a hint comes into sight on the largest board", async ({ site, page }) => {
  await site.open(connect4Link([26, 26], ["human", "human"], "", ""));
  await page.keyboard.type("zazaz");
  await site.button("Hint");
  await site.settled();
  await site.button("Hint");
  await expect(page.locator(".mark-suggestion")).toBeInViewport({ ratio: 0.9 });
});
