// The script that the session and the terminal also play: same actions, same views, same records.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Action } from "../src/session/types";
import { expect, type Site, test } from "./site";

interface Scenario {
  name: string;
  settings: object | null;
  address: string;
  steps: {
    action: Action | null;
    status: string;
    notes: string[];
    board: string;
    buttons: string[];
  }[];
  records?: object[];
}

const SESSION = join(import.meta.dirname, "../../crates/session");
const read = (file: string) => readFileSync(join(SESSION, file), "utf8");
const SCRIPT: Scenario[] = JSON.parse(read("tests/session/script.json"));
const MESSAGES = read("locales/en/session.ftl") + read("locales/en/lessons.ftl");
const LABELS = new Map(
  [...MESSAGES.matchAll(/^button-(\S+) = (.*)/gm)].map(([, key, label]) => [key, label ?? ""]),
);

async function perform(site: Site, action: Action): Promise<void> {
  const { page } = site;
  const pick = (selector: string, index: number) => site.press(page.locator(selector).nth(index));
  const enter = async (pegs: number[], counts: number[]) => {
    for (const peg of pegs) await pick(".palette button", peg);
    await page.keyboard.type(`${counts.join("")}\n`);
  };
  if ("press" in action) await site.button(LABELS.get(action.press) ?? action.press);
  else if ("drop" in action) await pick(".column", action.drop);
  else if ("pegs" in action) await enter(action.pegs, []);
  else if ("counts" in action) await enter([], action.counts);
  else if ("clue" in action) await enter(action.clue.pegs, action.clue.counts);
  else if ("select" in action) await page.getByRole("slider").fill(String(action.select));
  else if ("correct" in action) await pick(".corrections button", action.correct);
  else if ("remove" in action) {
    await site.button(`Change clue ${action.remove + 1}`);
    await site.button("Remove");
  } else throw new Error(`the page has no gesture for ${JSON.stringify(action)}`);
}

/** What the screen shows, in the terms of the script. */
function shown(site: Site) {
  return site.page.evaluate(
    (labels) => {
      const all = (selector: string, within: ParentNode = document) => [
        ...within.querySelectorAll(selector),
      ];
      const texts = (selector: string) => all(selector).map((element) => element.textContent ?? "");
      const rows = all(".rows .row:has(.pins[role=img])").map((row) => {
        const counts = ["exact", "misplaced"].map((mark) => all(`.pins .${mark}`, row).length);
        return `${row.querySelector(".code")?.textContent}=${counts}`;
      });
      const enabled = texts(".table-panel .button[aria-disabled=false]");
      return {
        status: texts(".status strong").join(),
        notes: texts(".note p"),
        board: all(".board")[0]?.getAttribute("data-position") ?? rows.join(" "),
        buttons: labels
          .filter(([, label]) => enabled.includes(label))
          .map(([key]) => key)
          .sort(),
      };
    },
    [...LABELS],
  );
}

for (const { name, settings, address, steps, records = [] } of SCRIPT) {
  test(`the script: ${name} @once`, async ({ site, page }) => {
    site.liftTimeLimits();
    if (settings) {
      await page.addInitScript(
        (text) => localStorage.setItem("pions/settings", text),
        JSON.stringify(settings),
      );
    }
    await site.open(address);
    for (const { action, status, notes, board, buttons } of steps) {
      if (action) await perform(site, action);
      await site.settled();
      expect(await shown(site), JSON.stringify(action)).toEqual({
        status,
        notes,
        board,
        buttons: buttons.toSorted(),
      });
    }
    const stored = (await site.records()).map(({ id: _, saved_at: __, ...record }) => record);
    expect(stored).toHaveLength(records.length);
    expect(stored).toEqual(expect.arrayContaining(records));
  });
}
