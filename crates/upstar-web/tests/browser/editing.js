import assert from "node:assert/strict";
import { link, PHONE, visit } from "../workbench.js";

visit("Hackenbush is drawn by dragging, and survives a reload", "", async (you) => {
  await you.press("Draw Hackenbush");
  await you.hasValue("0");
  await you.drag([-1, 0], [-1, 1]);
  await you.hasValue("1");
  await you.press("Red");
  await you.drag([-1, 1], [0.5, 2]);
  await you.hasExpression('Hackenbush("0-1 blue, 1-2 red")');
  await you.hasValue("1/2");
  await you.sees(".outcome", "Left wins, whoever starts.");
  await you.drag([2, 2], [2, 3]);
  await you.press("Green");
  await you.drag([2, 0], [2, 1]);
  await you.hasValue("1/2∗");

  const tip = () => you.page.$eval('[data-name="2"]', (it) => it.getAttribute("transform"));
  const drawn = await tip();
  await you.reload();
  await you.hasValue("1/2∗");
  assert.equal(await tip(), drawn);

  await you.press("Erase");
  await you.tap(await you.at(-1, 0.5));
  await you.hasExpression('Hackenbush("0-3 green")');
  await you.press("Undo");
  await you.hasValue("1/2∗");
  await you.keys(["Control", "Shift", "KeyZ"]);
  await you.hasValue("∗");
});

visit("Hackenbush is drawn with keys alone", link({ game: 'Hackenbush("")' }), async (you) => {
  await you.focus("the ground; Enter draws an edge");
  for (const key of ["Enter", "ArrowUp", "ArrowLeft", "o"]) await you.keys(key);
  await you.hasExpression('Hackenbush("0-1 blue, 1-2 blue, 2-3 blue, 3-3 blue")');
  await you.press("Red");
  await you.focus("blue edge 1-2");
  await you.keys("Enter");
  await you.focus("blue edge 2-3");
  await you.keys("Delete");
  await you.hasValue("1/2");
});

visit(
  "on a phone a finger draws, and no view is wider than the screen",
  link({ game: 'Hackenbush("")', sheet: "Domineering(3, 4)" }),
  async (you) => {
    await you.tap(await you.at(0, 0));
    await you.tap(await you.at(0, 1));
    await you.hasValue("1");
    await you.drag([0, 1], [0, 2]);
    await you.hasValue("2");
    await you.type("Domineering(1, 20) + Nim(1, 2, 3, 4, 5, 6, 7)");
    await you.hasValue("−10");
    await you.press("Why?");
    for (const [view, ready] of [
      ["Table", ".steps"],
      ["Play", ".moves"],
      ["Worksheet", ".answer"],
      ["Gallery", ".figure"],
    ]) {
      await you.press(view);
      await you.page.waitForSelector(ready);
      const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
      assert.equal(await you.page.evaluate(overflow), 0, view);
    }
  },
  { device: PHONE },
);

visit("a Domineering sum is built by clicking", "", async (you) => {
  await you.press("Start with an empty table");
  await you.press("Domineering");
  await you.press("Rows: one fewer");
  await you.hasValue("{2|−1/2}");
  await you.press("Domineering");
  const second = '[aria-label^="Game 2"]';
  await you.press("Rows: one fewer", second);
  await you.press("c1, empty", second);
  await you.keys("ArrowDown");
  await you.keys("Enter");
  await you.hasExpression('Domineering("...|...") + Domineering("..#|..#")');
  await you.seesAll(".card footer .math", ["{2|−1/2}", "±1"]);
  await you.hasValue("{3|1||1/2|−3/2}");
  await you.sees(".facts", /^Mean3\/4Temperature5\/4/);
  await you.press("Take off the table", second);
  await you.press("Negate");
  await you.hasValue("{1/2|−2}");
});

visit("typing redraws the picture, and an error is shown at its place", link({ game: "1" }), async (you) => {
  await you.type('CheckerStacks("LRR") + Nim(2) + Cutcake(1, 4)');
  await you.count(".card .figure", 3);
  await you.hasValue("13/4∗2");
  await you.press("add a checker to stack 1");
  await you.press("heap 1, leave 1");
  await you.fill("Columns", "2");
  await you.keys("Enter");
  await you.hasExpression('CheckerStacks("LRRL") + Nim(1) + Cutcake(1, 2)');
  await you.hasValue("11/8∗");
  await you.type("↑ + Nimm(3)");
  await you.sees(".fault mark", "Nimm");
  await you.sees(".fault", /did you mean Nim/);
});

visit("a graph is drawn for Snort", link({ game: 'Snort("1")' }), async (you) => {
  await you.hasValue("∗");
  await you.drag([0, 0], [1.5, 0]);
  await you.hasValue("±1");
  await you.tap(await you.at(-1.5, 1));
  await you.press("Left");
  await you.tap(await you.at(-1.5, 1));
  await you.hasExpression('Snort("1, 2, 3 L, 1-2")');
  await you.hasValue("{2|0}");
});

visit("arrows and a token are drawn for Geography", link({ game: 'Geography("1")' }), async (you) => {
  await you.hasValue("0");
  await you.drag([0, 0], [1.5, 0]);
  await you.hasValue("∗");
  await you.press("Token");
  await you.tap(await you.at(1.5, 0));
  await you.hasExpression('Geography("1, 2, 1->2", "2")');
  await you.hasValue("0");
  await you.drag([1.5, 0], [0, 0]);
  await you.count(".arrowhead", 2);
  await you.hasValue("∗");
  await you.press("Play it");
  await you.press("vertex 1");
  await you.sees(".record", /go to 1/);
});

visit("coloured edges are drawn with no ground", link({ game: 'PartizanArcKayles("1")' }), async (you) => {
  await you.hasValue("0");
  await you.drag([0, 0], [1.5, 0]);
  await you.hasValue("1");
  await you.press("Red");
  await you.drag([1.5, 0], [1.5, 1.5]);
  await you.hasExpression('PartizanArcKayles("1-2 blue, 2-3 red")');
  await you.hasValue("∗");
  await you.press("Play it");
  await you.focus("blue edge 1-2");
  await you.keys("Enter");
  await you.sees(".record", /remove the blue edge 1-2/);
});

visit("a strip of cake is eaten by clicking it", link({ game: "Eatcake(3, 1)" }), async (you) => {
  await you.press("Play it");
  await you.focus("eat column 1 of piece 1");
  await you.keys("Enter");
  await you.sees(".record", /eat column 1/);
});

visit(
  "every ruleset's picture, once edited, reads back as that picture",
  link({ view: "table" }),
  async (you) => {
    await you.place("Nim");
    const faults = await you.page.evaluate(async () => {
      const [{ ask }, { redrawn }] = await Promise.all([import("./api.js"), import("./terms.js")]);
      const read = async (expression) => (await ask("read", { expression })).answer?.terms[0];
      const faults = [];
      for (const { example } of (await ask("rulesets", {})).answer.rulesets) {
        const term = await read(example);
        const { diagram } = term;
        const edits = [diagram];
        const isFixed = ({ colour }) => colour && term.look.brushes.every((brush) => brush.colour !== colour);
        const cleared = (cell) => (isFixed(cell) ? cell : { text: "." });
        if (diagram.kind === "heaps") edits.push({ ...diagram, heaps: diagram.heaps.with(0, "7") });
        for (const { text, colour } of diagram.kind === "grid" ? term.look.brushes : []) {
          edits.push({
            ...diagram,
            // The top right square is the one that can be eaten alone in Chomp.
            cells: diagram.cells.map(cleared).with(diagram.columns - 1, colour ? { text, colour } : { text }),
          });
        }
        for (const edit of edits) {
          const { expression } = redrawn(term, edit);
          const again = await read(expression);
          // A board with no fox, or with two, is refused.
          if (!again && edit !== diagram && term.ruleset.endsWith("FoxAndGeese")) continue;
          if (JSON.stringify(again?.diagram) !== JSON.stringify(edit)) faults.push(expression);
        }
      }
      return faults;
    });
    assert.deepEqual(faults, []);
  },
);

visit(
  "a ruleset that the page has never heard of is drawn, edited and played",
  "#view=table",
  async (you) => {
    await you.press("More…");
    await you.press("Chomp");
    await you.hasExpression("Chomp(3, 4)");
    await you.press("a3, green p");
    await you.fill("Rows", "4");
    await you.keys("Enter");
    await you.press("d1, empty");
    await you.hasExpression('Chomp("...#|....|....|p...")');
    await you.type("Chomp(2, 2)");
    await you.hasValue("∗2");
    await you.press("Play it");
    await you.page.waitForSelector(".cell.offered");
    await you.press("b1, empty");
    await you.sees(".record", /eat b1/);
  },
);

visit(
  "rules are typed beside their board, and the game is played",
  link({ game: "", view: "table" }),
  async (you) => {
    await you.press("Your own rules");
    await you.hasValue("±1");
    await you.holds("Rules", "left: .|. -> #|#\nright: .. -> ##");

    await you.fill("Rules", 'left: .. -> ##\nright: ." -> ##');
    await you.sees(".patterns .fault mark", /"/);
    await you.fill("Rules", "LEFT turned: xo -> .x\nright turned: ox -> .o\n");
    await you.hasValue("0");
    await you.holds("Rules", "LEFT turned: xo -> .x\nright turned: ox -> .o\n");
    for (const cell of ["a1", "b1"]) {
      await you.press("X");
      await you.press(`${cell}, empty`);
    }
    await you.press("O");
    await you.press("c1, empty");
    await you.hasValue("↑");

    await you.fill("Rules", "both turned: x. -> .x");
    await you.hasValue("dud");
    await you.fill("Rules", "left turned: ..|.? -> xx|x?; right: xo -> ..");
    await you.sees(".outcome", /wins/);
    await you.press("Play it");
    for (const cell of ["b3", "a2", "a3"]) await you.press(`${cell}, empty`);
    await you.place("a3, blue x");
    await you.sees(".status", /Right played “change b1-c1 to \.\.”/);
  },
);
