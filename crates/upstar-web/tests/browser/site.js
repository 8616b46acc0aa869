// What only the static site has to do.

import assert from "node:assert/strict";
import { link, visit } from "../workbench.js";

const only = "site";

visit(
  "a first value takes a small download, and then no network",
  link({ game: "Nim(1, 2)" }),
  async (you, { host, openTab }) => {
    await you.hasValue("∗3");
    const asked = await you.page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    assert.deepEqual(
      asked.filter((name) => !name.startsWith(host.url)),
      [],
    );
    await you.page.waitForFunction(() => navigator.serviceWorker.controller);
    const bytes = [...host.sent.values()].reduce((sum, content) => sum + Buffer.byteLength(content), 0);
    host.close();
    const later = await openTab(link({ game: "Domineering(2, 2)" }));
    await later.hasValue("±1");
    assert.ok(bytes <= 1_700_000, `the site takes ${bytes} bytes`);
  },
  { only },
);

visit(
  "running out of memory or stack costs only a worker",
  link({ view: "worksheet" }),
  async (you) => {
    const lines = ["[n for n from 1 to 10^9]", `${"(".repeat(50_000)}1${")".repeat(50_000)}`, "1 + 1"];
    await you.fill("Statements", lines.join("\n"));
    await you.sees(".results li:first-child .slip", /memory limit/);
    await you.sees(".results li:nth-child(2) .slip", /too deep/);
    await you.seesAll(".answer", ["2"]);
  },
  { only, megabytes: 90 },
);
