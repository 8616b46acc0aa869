import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CLASSICS } from "../../page/classics.js";
import { VERSION_1 } from "../samples.js";
import { until } from "../user.js";
import { link, visit } from "../workbench.js";

visit("every classic opens with a picture and a value, and Back returns", "", async (you) => {
  for (const [index, { question, expression }] of CLASSICS.entries()) {
    // After Back the browser scrolls in its own time, so a click could miss.
    const tile = `.gallery li:nth-child(${index + 1}) button`;
    if (index === 0) await you.click(tile);
    else await (await you.page.waitForSelector(tile)).press("Enter");
    await you.hasExpression(expression);
    await you.hasValue(/./);
    await you.page.waitForSelector(".card .figure");
    await until(async () => (await you.texts(".question"))[0].endsWith(question), true);
    await you.back();
  }
});

visit("moves are marked on the picture", link({ game: "Nim(3, 4, 5)" }), async (you) => {
  await you.press("Left's");
  await you.count(".badge", 12);
  await you.seesAll(".badge.wins", ["0"]);
  await you.click(".moves .wins");
  await you.hasExpression("Nim(1, 4, 5)");
  await you.hasValue("0");
  await you.count(".badge.loses:not(.lit)", 10);
});

visit("an option of the explanation opens into its own", link({ game: "Domineering(2, 3)" }), async (you) => {
  await you.press("Why?");
  await you.sees(".steps", /Left/);
  await you.click(".why [aria-expanded]");
  await you.sees(".opened .steps", /./);
  await you.press("Put on the table");
  await you.hasValue("2");
});

visit("best play wins Nim, through a reload", link({ game: "Nim(1, 2, 6)" }), async (you) => {
  await you.press("Play it");
  await you.press("heap 3, leave 3");
  await you.sees(".status", /^Your moveRight played/);
  await you.reload();
  await you.press("Hints");
  for (let moves = 4; (await you.texts(".status h2"))[0] !== "You win"; moves += 2) {
    await you.click(".moves button.wins");
    await until(
      async () =>
        (await you.texts(".record li")).length === moves || (await you.texts(".status h2"))[0] === "You win",
      true,
    );
  }
  await you.sees(".status", "You winRight has no move.");
});

visit(
  "the engine wins as Left, and a move can be taken back",
  link({ game: 'Hackenbush("ll;r")' }),
  async (you) => {
    await you.press("Play it");
    await you.press("I am Right");
    await you.focus("red edge 0-3");
    await you.keys("Enter");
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
    ["Domineering(3, 3)", ["a2, empty", "a1, empty"], /a1.a2/],
    ['Amazons("x..|..o")', ["a1, blue x", "c1, empty", "b2, empty"], /a1.c1.*b2/],
    ['CheckerStacks("RR", "RLL")', ["stack 2, checker 2, blue"], /stack 2/],
    ['Col("a-b, b-c")', ["vertex c"], /colour c blue/],
    ["Kayles(5)", ["heap 1, leave 0", "heap 1: 5 → 2 + 2"], /2 \+ 2/],
  ]) {
    await you.open(link({ view: "play", game }));
    await you.count(".record li", 0);
    await you.hasTurn();
    for (const name of clicks) await you.press(name, ".card");
    await (move ? you.sees(".record li", move) : you.count(".cell.offered", 2));
  }
});

visit(
  "a Maundy Cake stays cake when it is cut",
  link({ game: "MaundyCake(2, 3)", marks: "left" }),
  async (you) => {
    await you.click(".moves button");
    await you.count(".cake", 3);
    await you.hasValue("−3");
  },
);

visit(
  "the worksheet carries on after an error, and text stays text",
  link({ view: "worksheet" }),
  async (you) => {
    const markup = "<img src=x onerror=alert(1)>";
    await you.fill("Statements", `g := {1|-1}\n2 + nope\ng + g\n"${markup}"\nLoad("Cargo.toml")`);
    await you.seesAll(".answer", ["±1", "0", `"${markup}"`]);
    await you.sees(".results li:last-child .slip", /Load/);
    await you.click(".slip");
    await you.sees(".fault mark", "nope");
    await you.count("main img", 0);
    await you.reload();
    await you.count(".answer", 3);
  },
);

visit("pictures are exported", link({ game: "Domineering(2, 2)" }), async (you, { saved }) => {
  await you.hasValue("±1");
  for (const [format, start] of [
    ["SVG", /<svg/],
    ["PNG", /^.PNG/],
    ["TikZ", /\\begin\{tikzpicture\}/],
  ]) {
    await you.press(format);
    await saved(`position.${format.toLowerCase()}`, start);
  }
});

visit("a link of version 1 opens its game, its table and its worksheet", VERSION_1, async (you) => {
  await you.sees(".status", /Your move/);
  await you.press("Table");
  await you.hasExpression('Hackenbush("0-1 blue, 1-a_b red")');
  await you.hasValue("1/2");
  await you.press("Worksheet");
  await you.holds("Statements", "g := *2\ng + g");
});

const SET = { view: "practice", topic: "Domineering", level: 1, count: 5, seed: 7 };

visit("a set from a link is answered by typing and tapping, and progress is kept", link(SET), async (you) => {
  await you.sees(".problem .task", /value/);
  await you.fill("Your answer", "{1|");
  await you.press("Check");
  await you.sees(".problem .fault", /./);
  await you.fill("Your answer", "100");
  await you.press("Check");
  await you.sees(".marked", /^Wrong.*Right, moving first, wins by/);
  await you.press("Hint");
  await you.sees(".hint", /./);
  await you.press("Solution");
  await you.sees(".problem .steps", /Left/);
  await you.fill("Your answer", (await you.texts(".task"))[1].replace("Answer: ", ""));
  await you.press("Check");
  await you.sees(".marked", /^Correct/);
  await you.reload();
  await you.sees(".progress small", "1 of 5 right");
  await you.open(link({ ...SET, topic: "Nim" }));
  await you.sees(".panel h2", "1. Nim");
  await you.press("5", ".progress");
  await you.press("heap 1, leave 0");
  await you.sees(".marked", /The move leaves Nim\(0/);
});

const CLASS = fileURLToPath(new URL("../../../upstar-cli/tests/cli/set-format-1.json", import.meta.url));

visit(
  "a saved set is opened from a file and from its link, and its answers are handed in",
  link(SET),
  async (you, { openTab, saved, downloads }) => {
    await you.sees(".problem .task", /value/);
    await (await you.page.$("[type=file]")).uploadFile(CLASS);
    await you.press("Student 2");
    await you.sees(".hand-in", /^Week 3Student 2/);
    await you.fill("Your answer", "star 5");
    await you.press("Check");
    await you.sees(".marked", /^Correct/);
    await you.press("Download my answers");
    await saved("answers of Student 2.csv", /"'star 5"/);
    const file = join(downloads, "answers of Student 2.csv");
    const marks = execFileSync(process.env.UPSTAR, ["mark", "--set", CLASS, file, "--json"]);
    const { student, score } = JSON.parse(String(marks).split("\n")[0]);
    assert.deepEqual([student, score], ["Student 2", 1]);
    const address = await you.page.evaluate(() => location.hash);
    assert.doesNotMatch(address, /Student\+1|example/);
    await (await openTab(address)).sees(".hand-in", /^Week 3Student 2/);
  },
);

visit(
  "the coach offers back a move that throws away a win",
  link({ view: "play", game: "Nim(1, 2)" }),
  async (you) => {
    await you.press("Coach");
    await you.press("heap 2, leave 0");
    await you.sees(".advice", /throws away a win/);
    await you.press("Take it back");
    await you.press("heap 2, leave 1");
    await you.sees(".status", /^Your moveRight played/);
  },
);

visit("misère play is switched on, explained and played", link({ game: "Nim(1, 1, 3)" }), async (you) => {
  await you.press("Misère play");
  await you.hasValue("N");
  await you.press("Why?");
  await you.sees(".steps", /Bouton/);
  await you.reload();
  await you.press("Play it");
  await you.press("heap 3, leave 1");
  await you.sees(".status", /^Your moveRight played/);
  await you.click(".moves button");
  await you.sees(".status", /^You winRight played.*You have no move/);
});
