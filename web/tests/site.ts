// The site as a test uses it. Every test fails on a console error or a request to another host.

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";
import { Host } from "./host";

/** Where the last click landed. */
type Pointed = { pointed?: { x: number; y: number } };

export class Site {
  #last: Pointed["pointed"];
  readonly status: Locator;
  readonly notes: Locator;
  readonly board: Locator;

  constructor(
    readonly page: Page,
    readonly host: Host,
    private readonly touch: boolean,
  ) {
    this.status = page.getByRole("status");
    this.notes = page.locator(".notes");
    this.board = page.locator(".board");
  }

  async open(address = ""): Promise<void> {
    await this.page.goto(this.host.url + address, { waitUntil: "commit" });
    await this.page.locator(".page").waitFor();
  }

  /** With a finger on a phone, and with the mouse otherwise, but never as half of a double tap. */
  async press(target: Locator): Promise<void> {
    const box = await target.boundingBox();
    const at = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const isNear = at && this.#last && Math.hypot(at.x - this.#last.x, at.y - this.#last.y) < 30;
    // A target outside the screen may be anywhere once it has been scrolled to.
    const isAway = !at || at.y < 0 || at.y > (this.page.viewportSize()?.height ?? 0) - 30;
    if (isNear || isAway) await this.page.waitForTimeout(420);
    await (this.touch ? target.tap() : target.click());
    this.#last = await this.page
      .evaluate(() => (window as unknown as Pointed).pointed)
      .catch(() => undefined);
  }

  /** Two quick presses on one spot, whatever has come there in between. */
  async doublePress(target: Locator): Promise<void> {
    await this.page.waitForTimeout(420);
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await target.boundingBox()) ?? {
      x: 0,
      y: 0,
      width: 0,
      height: 0,
    };
    const at = { x: x + width / 2, y: y + height / 2 };
    const tools = await this.page.context().newCDPSession(this.page);
    // The events carry their own times, so that a busy machine cannot part them.
    const start = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      for (const down of [true, false]) {
        const timestamp = start + 0.15 * (clickCount - 1) + (down ? 0 : 0.04);
        await (this.touch
          ? tools.send("Input.dispatchTouchEvent", {
              type: down ? "touchStart" : "touchEnd",
              touchPoints: down ? [at] : [],
              timestamp,
            })
          : tools.send("Input.dispatchMouseEvent", {
              type: down ? "mousePressed" : "mouseReleased",
              button: "left",
              clickCount,
              timestamp,
              ...at,
            }));
      }
    }
    await this.page.waitForTimeout(620);
  }

  /** The same site in a second tab. */
  async otherTab(address: string): Promise<Site> {
    const other = new Site(await this.page.context().newPage(), this.host, this.touch);
    await other.open(address);
    return other;
  }

  async paste(text: string): Promise<void> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** The records in storage. */
  async records(): Promise<Record<string, unknown>[]> {
    const stored = await this.page.evaluate(() => Object.entries<string>(localStorage));
    return stored
      .filter(([key]) => key.startsWith("pions/games/"))
      .map(([, text]) => JSON.parse(text));
  }

  button(name: string | RegExp): Promise<void> {
    return this.press(this.page.getByRole("button", { name, exact: true }));
  }

  /** Switches to the other language, and waits for it. */
  async speak(lang: "en" | "fr"): Promise<void> {
    await this.button(new RegExp(`^${lang.toUpperCase()},`));
    await expect(this.page.locator("html")).toHaveAttribute("lang", lang);
  }

  link(name: string | RegExp, box?: string): Promise<void> {
    const within = box ? this.page.getByRole("region", { name: box }) : this.page;
    return this.press(within.getByRole("link", { name, exact: true }));
  }

  choose(group: string, option: string): Promise<void> {
    return this.press(
      this.page.getByRole("group", { name: group }).getByLabel(option, { exact: true }),
    );
  }

  fill(label: string, value: string | number): Promise<void> {
    return this.page.getByLabel(label, { exact: true }).fill(String(value));
  }

  /** Drops a disc in each column that `columns` names. */
  async drop(columns: string): Promise<void> {
    for (const label of columns) await this.button(new RegExp(`^Column ${label},`));
  }

  async placePegs(code: string): Promise<void> {
    const palette = this.page.locator(".palette");
    for (const name of code) await this.press(palette.getByRole("button", { name, exact: true }));
  }

  async guess(code: string): Promise<void> {
    await this.placePegs(code);
    await this.button("Guess");
  }

  /** The address in the Share dialog that has this label, relative to the site. */
  async shared(label: string): Promise<string> {
    await this.button("Share");
    const url = await this.page.getByLabel(label).inputValue();
    await this.page.keyboard.press("Escape");
    return url.replace(this.host.url, "");
  }

  /** Stops the engine's clock, so that a busy machine cuts no search short. */
  liftTimeLimits(): void {
    this.host.alter = (file, bytes) =>
      /engine.*js$/.test(file) ? Buffer.from(`performance.now = () => 0; ${bytes}`) : bytes;
  }

  /** Waits until the engine has nothing left to do. */
  async settled(): Promise<void> {
    await expect(this.page.locator("[data-thinking=true]")).toHaveCount(0, { timeout: 200_000 });
  }

  /** Checks the screen with axe-core, and that it does not scroll sideways. */
  async audit(): Promise<void> {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const violations = await this.page.evaluate(async () => {
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
        resultTypes: ["violations"],
        preload: false,
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    });
    expect(violations).toEqual([]);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize()?.width ?? 0);
  }
}

export const test = base.extend<{ site: Site }>({
  site: async ({ context, page, hasTouch }, use) => {
    const host = new Host();
    await host.start();
    const faults: string[] = [];
    await context.addInitScript(() =>
      addEventListener("click", ({ x, y }) => Object.assign(window, { pointed: { x, y } }), true),
    );
    context.on("console", (line) => {
      const isMeant = line.location().url && host.refuses(line.location().url);
      if (line.type() === "error" && !isMeant) faults.push(line.text());
    });
    context.on("weberror", (fault) => faults.push(String(fault.error())));
    context.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(host.url)) {
        faults.push(`request outside the site: ${request.url()}`);
      }
    });
    await use(new Site(page, host, hasTouch));
    await context.close();
    host.stop();
    expect(faults).toEqual([]);
  },
});

/** The link to a game of Connect Four. Moves are a digit each. */
export function connect4Link(
  size: [number, number],
  seats: string[],
  start: string,
  moves: string,
) {
  const record = {
    format: "pions-game",
    version: 1,
    saved_at: 1_800_000_000,
    game: "connect4",
    rules: { width: size[0], height: size[1], connect: 4 },
    seats,
    start: [...start].map(Number),
    moves: [...moves].map(Number),
  };
  return `?game=${Buffer.from(JSON.stringify(record)).toString("base64url")}`;
}

export { expect };
