// The solver in the browser beside the native one. `npm run speed` times both on the 7×6 positions
// in the file `POSITIONS`. It compares processor times, which a busy machine disturbs least.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import type * as Pions from "../generated/pions_web_engine";

const GENERATED = join(import.meta.dirname, "../generated");
const PIONS = process.env.PIONS ?? join(import.meta.dirname, "../../target/release/pions");
const SOLVE = "connect4 solve --no-book --threads 1 --memory 64";

function solveNatively(positions: string[]) {
  const { stdout, stderr } = spawnSync("bash", ["-c", `time "$0" ${SOLVE}`, PIONS], {
    input: positions.join("\n"),
    encoding: "utf8",
    env: { ...process.env, TIMEFORMAT: "%U %S", LC_ALL: "C" },
  });
  const seconds = stderr.split(" ").reduce((sum, time) => sum + Number(time), 0);
  return { seconds, scores: stdout.match(/\S+$/gm)?.map(Number) };
}

async function solverIn(page: Page) {
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    return route.fulfill(name ? { path: join(GENERATED, name) } : { contentType: "text/html" });
  });
  await page.goto("http://localhost/");
  return (positions: string[]) =>
    page.evaluate(
      async ({ positions, script }) => {
        const pions: typeof Pions = await import(script);
        await pions.default({ module_or_path: "/pions_web_engine_bg.wasm" });
        return [...(pions.solve(positions) ?? [])];
      },
      { positions, script: "/pions_web_engine.js" },
    );
}

// The solver's vector code for WebAssembly runs nowhere else.
test("the browser's solver gives the scores of the native one @once", async ({ page }) => {
  const games = ["56655656556722242444224416117777", "44443533525566", "12345677654321213546"];
  const positions = games.flatMap((game) =>
    [...game.slice(9)].map((_, moves) => game.slice(0, 10 + moves)),
  );
  const solve = await solverIn(page);
  expect(await solve(positions)).toEqual(solveNatively(positions).scores);
});

// The network is plain loops. If a profile leaves them scalar, the solver takes twice as long.
test("the solver's network is compiled to vector instructions @once", () => {
  const i16x8Mul = Buffer.of(0xfd, 0x95, 0x01);
  expect(readFileSync(join(GENERATED, "pions_web_engine_bg.wasm")).includes(i16x8Mul)).toBe(true);
});

test("solver speed @manual", async ({ page, context }) => {
  test.setTimeout(0);
  const file = process.env.POSITIONS;
  if (!file) throw new Error("set POSITIONS to a file with a move list at the start of each line");
  const positions = [...(readFileSync(file, "utf8").match(/^\d+/gm) ?? [])];

  const solve = await solverIn(page);
  const tools = await context.newCDPSession(page);
  await tools.send("Performance.enable");
  const clock = async () => {
    const { metrics } = await tools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN;
  };

  // The first round includes the time in which the browser is still optimising the code.
  for (const round of [1, 2, 3, 4, 5]) {
    const native = solveNatively(positions);
    const start = await clock();
    expect(await solve(positions)).toEqual(native.scores);
    const seconds = (await clock()) - start;
    const [a, b, ratio] = [native.seconds, seconds, seconds / native.seconds].map((n) =>
      n.toFixed(2),
    );
    console.log(`round ${round}: native ${a} s, browser ${b} s, ratio ${ratio}`);
  }
});
