// One game of each kind, with a reload, in Firefox and in WebKit. Playwright drives only its own
// builds of these two, so the system's are driven through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { Host } from "./host";

const BROWSERS = {
  Firefox: {
    command: ["geckodriver"],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        args: ["-headless"],
        // The site is on loopback, and the browser has no business anywhere else.
        prefs: {
          "intl.accept_languages": "en",
          "network.dns.disabled": true,
          "network.proxy.type": 0,
        },
      },
    },
  },
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
  },
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function playBothGames(driver: WebDriver, url: string): Promise<void> {
  const find = (css: string) => driver.wait(until.elementLocated(By.css(css)), 60_000);
  const click = async (css: string) => {
    // A second click on the same spot would be taken for half of a double click.
    await driver.sleep(600);
    await (await find(css)).click();
  };
  const text = async (css: string) => (await find(css)).getAttribute("textContent");
  const isOver = async () => {
    await find("[data-thinking=false]");
    return (await driver.findElements(By.css(".status.final"))).length > 0;
  };
  const playOut = async (
    game: string,
    shown: () => Promise<unknown>,
    move: () => Promise<void>,
  ) => {
    await driver.get(url);
    await click(`.box.${game} .primary`);
    await move();
    await isOver();
    const before = await shown();
    await driver.navigate().refresh();
    expect(await shown()).toEqual(before);
    while (!(await isOver())) await move();
    // The review is the work of the engine, in its worker.
    await click(".table-panel .primary");
    await find(".graph");
    await find("[data-thinking=false]");
    expect(await text(".headline")).toMatch(/\w/);
    expect(await driver.findElements(By.css(".bar:empty, .notice, .refusal"))).toEqual([]);
  };

  await playOut(
    "connect4",
    async () => (await find(".board:has([data-disc])")).getAttribute("data-position"),
    () => click(".column[aria-disabled=false]"),
  );
  await playOut(
    "mastermind",
    () => text("[role=status]:has(.unseen)"),
    async () => {
      await find(".palette");
      await driver.actions().sendKeys("abcd").perform();
      await click(".dock .primary");
    },
  );
  await driver.get(`${url}#games`);
  await find(".tally");
  expect(await driver.findElements(By.css(".saved-games li"))).toHaveLength(2);
}

for (const [name, { command, capabilities }] of Object.entries(BROWSERS)) {
  test(`${name} plays and reviews one game of each kind, with a reload @once`, async () => {
    const [host, port] = [new Host(), await freePort()];
    const [program = "", ...args] = command;
    const env = { ...process.env, LANG: "C.UTF-8" };
    // In a group of its own, so that all that it starts ends with it.
    const server = spawn(program, [...args, `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      env,
    });
    await once(server, "spawn");
    let driver: WebDriver | undefined;
    try {
      await host.start();
      const address = `http://127.0.0.1:${port}`;
      await expect
        .poll(() =>
          fetch(`${address}/status`).then(
            ({ ok }) => ok,
            () => false,
          ),
        )
        .toBe(true);
      const builder = new Builder().disableEnvironmentOverrides().usingServer(address);
      driver = await builder.withCapabilities(capabilities).build();
      await driver.manage().window().setRect({ width: 1100, height: 900 });
      await playBothGames(driver, host.url);
    } finally {
      await driver?.quit().catch(() => "the browser has ended already");
      if (server.pid) process.kill(-server.pid);
      host.stop();
    }
  });
}
