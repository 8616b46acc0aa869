// Runs tests in real browsers, against the real server and the real static site.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { BROWSERS, HOSTS } from "./hosts.js";
import { until, user } from "./user.js";

export const DESKTOP = { width: 1280, height: 900 };
export const LAPTOP = { width: 1366, height: 650 };
export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };

/** No test waits for this to end. */
export const ENDLESS = "Domineering(13, 13)";

export const link = (fields) => `#${new URLSearchParams({ v: 1, ...fields })}`;

const declared = [];

/**
 * Declares a test, which begins at `fragment` with empty storage and fails on any error in the console.
 * Its options are a `device`, limits in `seconds` and `megabytes`, and the `only` host that it is about.
 */
export const visit = (name, fragment, steps, options = {}) =>
  declared.push({ name, fragment, steps, ...options });

/** Runs every test that has been declared, in one browser against one host. */
export function run(browserName, hostName) {
  describe(`${browserName}, ${hostName}`, () => {
    const downloads = mkdtempSync(join(tmpdir(), "upstar-"));
    let launching;
    after(async () => {
      await (await launching)?.close();
      rmSync(downloads, { recursive: true });
    });

    /** The text of a file that the page has saved. */
    const saved = (name, start) => until(() => readFileSync(join(downloads, name), "latin1"), start);

    for (const {
      name,
      fragment,
      steps,
      device = DESKTOP,
      seconds = 600,
      megabytes,
      only = hostName,
    } of declared) {
      if (only !== hostName) continue;
      test(name, async () => {
        launching ??= BROWSERS[browserName](downloads);
        const browser = await launching;
        // A new port is a new origin, with storage of its own.
        const host = await HOSTS[hostName]({ seconds, megabytes });
        const faults = [];
        const pages = [];
        const openTab = async (fragment) => {
          const page = await browser.newPage();
          pages.push(page);
          page.on(
            "console",
            (message) =>
              message.type() === "error" && faults.push(`${message.text()} ${message.location().url}`),
          );
          page.on("pageerror", (error) => faults.push(error.stack));
          await page.setViewport(
            browserName === "firefox" ? { width: device.width, height: device.height } : device,
          );
          await page.goto(host.url + fragment);
          return user(page, host.url, device.hasTouch);
        };
        if (browserName === "chromium") {
          const session = await browser.target().createCDPSession();
          await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: downloads });
        }
        try {
          await steps(await openTab(fragment), {
            host,
            openTab,
            saved,
            downloads,
            files: () => readdirSync(downloads),
          });
        } catch (error) {
          if (process.env.SHOTS)
            await pages
              .at(-1)
              ?.screenshot({ path: join(process.env.SHOTS, `${browserName} ${hostName} ${name}.png`) });
          throw faults.length > 0 ? new Error(faults.join("\n"), { cause: error }) : error;
        } finally {
          for (const page of pages) if (!page.isClosed()) await page.close();
          host.close();
        }
        assert.deepEqual(faults, []);
      });
    }
  });
}
