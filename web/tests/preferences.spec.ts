import { expect, test } from "./site";

test.use({ locale: "fr-CA" });

test("the language follows the browser, until the player chooses @once", async ({ site, page }) => {
  await site.open("?pos=11223&size=5x4");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Grille d’analyse");
  await site.settled();
  await site.audit();
  await site.speak("en");
  await expect(site.status).toContainText("Player 2 (O) to play.");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("the theme follows the system, until the player chooses @once", async ({ site, page }) => {
  const [light, dark] = ["rgb(247, 242, 232)", "rgb(17, 21, 43)"];
  await site.open();
  await expect(page.locator("body")).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", dark);
  await site.button("Thème clair");
  await page.reload();
  await expect(page.getByRole("button", { name: "Thème sombre" })).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", light);
});

test("a chosen theme is there before the session is @once", async ({ site, page }) => {
  await site.open();
  await site.button("Thème sombre");
  await page.addInitScript(() =>
    Object.assign(WebAssembly, { instantiate: () => new Promise(() => {}) }),
  );
  await page.reload();
  await expect(page.locator(".splash")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 21, 43)");
});

test("two tabs keep and follow each other's choices, and messages change language", async ({
  site,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "light" });
  await site.open("?pos=1111&size=5x4");
  await site.settled();
  await page.keyboard.press("1");
  await expect(site.notes).toContainText("pleine");
  const other = await site.otherTab("#play");
  await site.button("Thème sombre");
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await other.speak("en");
  await expect(other.page.getByRole("alert")).toContainText("leads nowhere");
  await expect(site.notes).toContainText("full");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});
