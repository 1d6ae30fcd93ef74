import { isDeepBook } from "./host";
import { connect4Link, expect, test } from "./site";

test("a move cancels a long search @once", async ({ site, page }) => {
  // With no book and no clock, the expert has to prove the opening.
  site.liftTimeLimits();
  const { alter } = site.host;
  site.host.alter = (file, bytes) => {
    // A service worker would keep the stopped clock for good.
    if (file === "offline.js") return new Promise(() => {});
    return file.endsWith(".book") ? Buffer.alloc(0) : alter(file, bytes);
  };
  await site.open(connect4Link([7, 6], ["human", "expert"], "", ""));
  const started = page.waitForEvent("worker");
  await site.drop("1");
  const worker = await started;
  await expect(site.status).toContainText("is thinking");
  const ended = worker.waitForEvent("close", { timeout: 60_000 });
  await site.button("Undo");
  await ended;
  await expect(site.status).toContainText("Your turn");
  site.host.alter = (_, bytes) => bytes;
  await site.button("Hint");
  await expect(site.notes).not.toBeEmpty();
  await expect(site.board).toHaveAttribute("data-position", "-");
});

test("the engine stays under 128 MB on its largest jobs @once", async ({ site, page }) => {
  const sizes: number[] = [];
  await page.exposeFunction("measured", (bytes: number) => sizes.push(bytes));
  await page.addInitScript(() => {
    const { measured } = window as unknown as { measured: (bytes: number) => void };
    window.Worker = class extends Worker {
      constructor(address: string | URL) {
        super(address);
        this.addEventListener("message", (event) => measured(event.data.bytes));
      }
    };
  });
  for (const query of ["44443533525566", "1&size=8x8", "1&size=26x26"]) {
    await site.open(`?pos=${query}`);
    await site.settled();
  }
  // The largest boards whose codes are listed, and the largest of all.
  for (const [pegs, colours] of [
    [5, 8],
    [7, 8],
    [9, 5],
    [21, 2],
    [64, 26],
  ] as const) {
    await site.open("#setup/assistant");
    await site.fill("Pegs", pegs);
    await site.fill("Colours", colours);
    await site.button("Start");
    await site.settled();
    await page.keyboard.type(`${colours === 2 ? 9 : 1}2\n`);
    await site.settled();
  }
  console.log(`at most ${Math.max(...sizes)} bytes in ${sizes.length} jobs`);
  expect(sizes.length).toBeGreaterThan(12);
  expect(Math.max(...sizes)).toBeLessThan(128e6);
});

// The vector kernels for WebAssembly run nowhere else, and a proof rests on all three.
test("the engine proves the known optimum of Mastermind on four pegs of six colours @once", async ({
  site,
  page,
}) => {
  site.liftTimeLimits();
  await site.open("#setup/assistant");
  await site.fill("Colours", 6);
  await site.button("Start");
  await expect(site.notes).toContainText("proven optimal", { timeout: 200_000 });
  // 5,625 guesses for 1,296 secrets.
  await expect(site.notes).toContainText("4.34 guesses");
  await expect(page.locator(".advice .code").first()).toHaveText("aabc");
});

test("with the book, the empty board is solved at once, offline too @once", async ({
  site,
  page,
}) => {
  await site.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  site.host.stop();
  await site.link("Analysis board");
  const values = [/loses/, /loses/, /draw/, /wins in 21/, /draw/, /loses/, /loses/];
  await expect(page.locator(".values li")).toHaveText(values);
  await page.reload();
  await expect(page.locator(".values li")).toHaveText(values);
});

for (const deepBook of ["arrives", "hangs", "is cut short"]) {
  test(`hard positions of 7x6 get exact values when the deep book ${deepBook} @once`, async ({
    site,
    page,
  }) => {
    const { alter } = site.host;
    site.host.alter = (file, bytes) => {
      if (!isDeepBook(file) || deepBook === "arrives") return alter(file, bytes);
      return deepBook === "hangs" ? new Promise(() => {}) : bytes.subarray(0, 1000);
    };
    for (const [position, moves] of Object.entries({
      64664447: [16, 16, 14, 17, -16, 16, 14],
      56555566: [-15, -17, -17, -16, -15, -17, -15],
    })) {
      await site.open(`?pos=${position}`);
      const values = moves.map((n) => new RegExp(n > 0 ? `wins in ${n}` : `loses in ${-n}`));
      await expect(page.locator(".values li")).toHaveText(values, { timeout: 120_000 });
    }
  });
}

test("the deep book is fetched when a search first wants it, and kept @once", async ({
  site,
  page,
}) => {
  const fetched = () => site.host.requests.filter(isDeepBook).length;
  await site.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  expect(fetched()).toBe(0);
  const arrived = page.waitForResponse((response) => isDeepBook(response.url()));
  await site.link("Analysis board");
  await arrived;
  await page.reload();
  await expect(page.locator(".values li").nth(3)).toContainText("wins in 21");
  expect(fetched()).toBe(1);
});

test("the estimates of the analysis board go on improving, and never block it @once", async ({
  site,
  page,
}) => {
  await page.addInitScript(() => {
    const rounds: number[] = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order: { job?: string }) {
      const round = order.job?.match(/"round":(\d)/)?.[1];
      if (round) rounds.push(Number(round));
      postMessage.call(this, order);
    };
    Object.assign(window, { rounds });
  });
  await site.open("?pos=5&size=9x9");
  await expect.poll(() => page.evaluate("rounds.slice(0, 3)")).toEqual([0, 1, 2]);
  await expect(page.locator("[data-thinking=false]")).toBeVisible();
  await expect(page.locator(".column .value.estimate")).toHaveCount(9);
  await site.drop("4");
  await expect(site.board).toHaveAttribute("data-position", "54");
  await expect.poll(() => page.evaluate("rounds.filter((round) => round === 0).length")).toBe(2);
});
