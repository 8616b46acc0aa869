// A real server and a real browser, for the tests to drive.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

/** The machine may be slow and busy. */
const PATIENCE = 30_000;

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

export async function launch(flags = []) {
  assert.ok(process.env.UPSTAR, "set UPSTAR to the path of the upstar binary");
  const server = spawn(process.env.UPSTAR, ["serve", "--port", "0", "--json", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const close = async () => {
    await browser.close();
    server.kill();
  };
  return { url: JSON.parse(line).url, browser, close };
}

/** Waits until `read` gives what is expected, or matches it. */
export async function until(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const end = Date.now() + PATIENCE; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** What a user does and sees on the page. */
export function user(page) {
  const field = page.getByLabel("Expression");
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const sees = (selector, expected) => until(() => page.locator(selector).first().textContent(), expected);
  /** The place on the screen of a point of the first drawing, in edge lengths. */
  const at = (x, y) =>
    page
      .locator(".sketch")
      .first()
      .evaluate(
        (svg, [x, y]) => {
          const point = new DOMPoint(x * 64, -y * 64).matrixTransform(svg.getScreenCTM());
          return [point.x, point.y];
        },
        [x, y],
      );
  return {
    page,
    field,
    button,
    sees,
    at,
    press: (name, within) => button(name, within).click(),
    hasValue: (value) => sees(".verdict > div:not(.stale) > .display", value),
    hasExpression: (expression) => until(() => field.inputValue(), expression),
    count: (selector, count) => until(() => page.locator(selector).count(), count),
    async drag(from, to) {
      await page.mouse.move(...(await at(...from)));
      await page.mouse.down();
      await page.mouse.move(...(await at(...to)), { steps: 3 });
      await page.mouse.up();
    },
    /** Reloads once the address holds `text`. */
    async reload(text) {
      await until(() => decodeURIComponent(page.url()).includes(text), true);
      await page.reload();
    },
  };
}

export const link = (fields) => `#${new URLSearchParams({ v: 1, ...fields })}`;

/** Gives a function that declares a test, which fails on any error in the console or request to elsewhere. */
export function workbench(flags) {
  let running;
  before(async () => {
    running = await launch(flags);
  });
  after(() => running?.close());
  return (name, fragment, steps, device = { viewport: { width: 1280, height: 900 } }) =>
    test(name, async () => {
      const page = await running.browser.newPage({ reducedMotion: "reduce", ...device });
      page.setDefaultTimeout(PATIENCE);
      const faults = [];
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("request", (request) => request.url().includes(running.url) || faults.push(request.url()));
      try {
        await page.goto(running.url + fragment);
        await steps(user(page));
      } finally {
        await page.close();
        assert.deepEqual(faults, []);
      }
    });
}
