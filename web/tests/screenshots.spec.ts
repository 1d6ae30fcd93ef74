// `npm run screenshots`: a picture of every screen in target/screenshots, to look at after a
// change of design, and the one that the README shows. `LOCALE=fr` takes them in French.

import { join } from "node:path";
import { connect4Link, type Site, test } from "./site";

const ROOT = join(import.meta.dirname, "../..");

const FINISHED = connect4Link([7, 6], ["easy", "human"], "5665565655", "67222424442244161177777");

async function shoot(site: Site, name: string): Promise<void> {
  await site.settled();
  const folder = join(ROOT, "target/screenshots", test.info().project.name);
  const swap = async (lang: string) => {
    await site.page.locator("header button").first().dispatchEvent("click");
    await site.page.locator(`html[lang=${lang}]`).waitFor();
  };
  if (process.env.LOCALE === "fr") await swap("fr");
  await site.page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
  if (process.env.LOCALE === "fr") await swap("en");
}

test("menus @manual", async ({ site }) => {
  for (const screen of ["", "rules", "games", "progress", "setup/connect4", "setup/mastermind"]) {
    await site.open(`#${screen}`);
    await shoot(site, `menu-${screen.replace("/", "-") || "home"}`);
  }
});

test("Connect Four @manual", async ({ site }) => {
  await site.open(connect4Link([7, 6], ["human", "hard"], "444435335255", "66"));
  await site.button("Hint");
  await shoot(site, "connect4-game");
  await site.button("Share");
  await shoot(site, "connect4-share");
  await site.open("?pos=44443533525566");
  await shoot(site, "connect4-analysis");
  await site.open(FINISHED);
  await shoot(site, "connect4-end");
  await site.button("Review");
  await shoot(site, "connect4-review");
  await site.open(connect4Link([7, 6], ["human", "human"], "", "44355445545111"));
  await site.drop("3");
  await site.page.goto(site.page.url().replace("#game", "#review"));
  await site.page.getByRole("slider").fill("14");
  await shoot(site, "connect4-plan");
  await site.open("#daily/connect4-puzzle");
  await site.settled();
  await site.button("Solution");
  await shoot(site, "connect4-puzzle");
  await site.open(connect4Link([26, 26], ["human", "human"], "", "4453"));
  await shoot(site, "connect4-large");
});

test("Mastermind @manual", async ({ site }) => {
  await site.open("#new/challenge");
  await site.placePegs("ecad");
  await site.button("Hide the code");
  await shoot(site, "mastermind-challenge");
  await site.page.goto(await site.page.getByRole("textbox").inputValue());
  for (const code of ["aabc", "bdae"]) await site.guess(code);
  await site.placePegs("ce");
  await site.button("Hint");
  await shoot(site, "mastermind-game");
  await site.guess("ad");
  await site.guess("ecad");
  await shoot(site, "mastermind-end");
  await site.button("Review");
  await shoot(site, "mastermind-review");
  await site.open("#daily/mastermind-puzzle");
  await site.settled();
  await site.placePegs("abcd");
  await site.button("Check");
  await shoot(site, "mastermind-puzzle");

  await site.open("#assistant");
  await site.settled();
  await site.page.keyboard.type("12\n");
  await shoot(site, "mastermind-assistant");
  await site.open("#setup/mastermind");
  await site.choose("Hides the code", "Human");
  await site.choose("Breaks the code", "Computer");
  await site.button("Start");
  for (const counts of ["00\n", "00\n"]) {
    await site.settled();
    await shoot(site, "mastermind-counts");
    await site.page.keyboard.type(counts);
  }
  await shoot(site, "mastermind-conflict");
  await site.open("#setup/mastermind");
  await site.choose("Breaks the code", "Human");
  await site.fill("Pegs", 20);
  await site.fill("Colours", 26);
  await site.button("Start");
  await site.page.keyboard.type("abcdefghijklmnopqrst\nzyxwvutsrqklmnabcdef\nabc");
  await shoot(site, "mastermind-large");
  await site.open(connect4Link([7, 6], ["human", "easy"], "", "112233"));
  await site.drop("4");
  for (const screen of ["", "games", "progress"]) {
    await site.open(`#${screen}`);
    await shoot(site, `menu-${screen || "home"}-in-use`);
  }
});

test("the picture in the README @manual @once", async ({ site, page }) => {
  const picture = async () => {
    await site.settled();
    await page.mouse.move(0, 0);
    return `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
  };
  await page.setViewportSize({ width: 1040, height: 700 });
  await site.open(FINISHED);
  await site.button("Review");
  const wide = await picture();

  await page.setViewportSize({ width: 360, height: 700 });
  await page.emulateMedia({ colorScheme: "dark" });
  await site.open("#new/challenge");
  await site.placePegs("ecad");
  await site.button("Hide the code");
  await page.goto(await page.getByRole("textbox").inputValue());
  for (const code of ["aabc", "bdae", "dcbe", "cead"]) await site.guess(code);
  await site.placePegs("eca");
  const narrow = await picture();

  await page.goto("about:blank");
  await page.setViewportSize({ width: 1484, height: 756 });
  await page.setContent(`
    <style>
      body { display: flex; gap: 28px; margin: 28px; background: #ffd35c }
      img { border-radius: 20px; box-shadow: 0 6px 0 #d69400 }
    </style>
    <img src="${wide}"><img src="${narrow}">`);
  await page.screenshot({ path: join(ROOT, "docs/images/web.png") });
});
