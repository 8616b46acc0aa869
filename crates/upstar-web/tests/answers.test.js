import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { CLASSICS } from "../page/classics.js";
import { VERSION_1 } from "./samples.js";
import { link, until, workbench } from "./workbench.js";

const visit = workbench();

visit("every classic opens with a picture and a value, and Back returns", "", async (you) => {
  for (const { title, expression } of CLASSICS) {
    await you.page.getByRole("button", { name: new RegExp(`^${title}`) }).click();
    await you.hasExpression(expression);
    await you.hasValue(/./);
    await you.page.locator(".card .figure").first().waitFor();
    await you.page.goBack();
  }
});

visit("moves are marked on the picture", link({ game: "Nim(3, 4, 5)" }), async (you) => {
  await you.press("Left's");
  await you.count(".badge", 12);
  assert.deepEqual(await you.page.locator(".badge.wins").allTextContents(), ["0"]);
  await you.page.locator(".moves .wins").first().click();
  await you.hasExpression("Nim(1, 4, 5)");
  await you.hasValue("0");
  await you.count(".badge.loses:not(.lit)", 10);
});

visit("an option of the explanation opens into its own", link({ game: "Domineering(2, 3)" }), async (you) => {
  await you.press("Why?");
  await you.sees(".steps", /Left/);
  await you.page.locator(".why [aria-expanded]").first().click();
  await you.sees(".opened .steps", /./);
  await you.press("Put on the table");
  await you.hasValue("2");
});

visit("best play wins Nim, through a reload", link({ game: "Nim(1, 2, 6)" }), async (you) => {
  await you.press("Play it");
  await you.press("heap 3, leave 3");
  await you.sees(".status", /^Your moveRight played/);
  await you.reload("turn=left&now=Nim(");
  await you.press("Hints");
  const next = you.page.locator(".moves button.wins").or(you.button("Play again")).first();
  while ((await next.textContent()) !== "Play again") {
    await next.click();
    await you.sees(".status", /^(Your move|You win)/);
  }
  await you.sees(".status", "You winRight has no move.");
});

visit(
  "the engine wins as Left, and a move can be taken back",
  link({ game: 'Hackenbush("ll;r")' }),
  async (you) => {
    await you.press("Play it");
    await you.press("I am Right");
    await you.button("red edge 0-3").press("Enter");
    await you.sees(".status", /^The engine wins/);
    await you.press("Take back");
    await you.sees(".status", /^Your move/);
    await you.count(".edge", 3);
    await you.press("Engine starts");
    await you.sees(".status", /Left played “cut the blue edge 1-2/);
  },
);

visit("moves are picked on each kind of picture", "", async (you) => {
  for (const [game, clicks, move] of [
    ["Domineering(3, 2)", ["a2, empty"], null],
    ["Domineering(3, 2)", ["a2, empty", "a1, empty"], /a1.a2/],
    ['Amazons("x..|..o")', ["a1, blue x", "c1, empty", "b2, empty"], /a1.c1.*b2/],
    ['CheckerStacks("RR", "RLL")', ["stack 2, checker 2, blue"], /stack 2/],
    ['Col("a-b, b-c")', ["vertex c"], /colour c blue/],
    ["Kayles(5)", ["heap 1, leave 0", "heap 1: 5 → 2 + 2"], /2 \+ 2/],
  ]) {
    await you.page.goto(you.page.url().split("#")[0] + link({ view: "play", game }));
    await you.page.locator(".aside .moves").waitFor();
    for (const name of clicks) await you.press(name, you.page.locator(".card"));
    await (move ? you.sees(".record li", move) : you.count(".cell.offered", 2));
  }
});

visit(
  "a Maundy Cake stays cake when it is cut",
  link({ game: "MaundyCake(2, 3)", marks: "left" }),
  async (you) => {
    await you.page.locator(".moves button").click();
    await you.count(".cake", 3);
    await you.hasValue("−3");
  },
);

visit(
  "the worksheet carries on after an error, and text stays text",
  link({ view: "worksheet" }),
  async (you) => {
    const markup = "<img src=x onerror=alert(1)>";
    await you.page
      .getByLabel("Statements")
      .fill(`g := {1|-1}\n2 + nope\ng + g\n"${markup}"\nLoad("Cargo.toml")`);
    await until(() => you.page.locator(".answer").allTextContents(), ["±1", "0", `"${markup}"`]);
    await you.sees(".fault mark", "nope");
    await you.sees(".results li:last-child .fault", /Load/);
    await you.count("main img", 0);
    await you.reload("nope");
    await you.count(".answer", 3);
  },
);

visit("pictures are exported", link({ game: "Domineering(2, 2)" }), async (you) => {
  for (const [format, start] of [
    ["SVG", /<svg/],
    ["PNG", /^.PNG/],
    ["TikZ", /\\begin\{tikzpicture\}/],
  ]) {
    const [download] = await Promise.all([you.page.waitForEvent("download"), you.press(format)]);
    assert.match(await readFile(await download.path(), "latin1"), start);
  }
});

visit("a link of version 1 opens its game, its table and its worksheet", VERSION_1, async (you) => {
  await you.sees(".status", /Your move/);
  await you.press("Table");
  await you.hasExpression('Hackenbush("0-1 blue, 1-a_b red")');
  await you.hasValue("1/2");
  await you.press("Worksheet");
  await until(() => you.page.locator("textarea").inputValue(), "g := *2\ng + g");
});
