import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink, writeLink } from "../page/link.js";
import { PRACTICE_1, VERSION_1 } from "./samples.js";

const vertices = [
  { name: "0", x: -0.5, y: 0 },
  { name: "1", x: -0.5, y: 1 },
  { name: "a_b", x: 0.25, y: 1.75 },
];
const edges = [
  { ends: [0, 1], colour: "blue" },
  { ends: [1, 2], colour: "red" },
];
const stalk = (height) => ({
  kind: "graph",
  grounded: true,
  vertices: vertices.slice(0, height + 1),
  edges: edges.slice(0, height),
});

test("a link of version 1 reads and writes", () => {
  const saved = {
    view: "play",
    game: 'Hackenbush("0-1 blue, 1-a_b red")',
    drawings: [stalk(2)],
    marks: "right",
    why: true,
    sheet: "g := *2\ng + g",
    play: { you: "left", turn: "left", now: 'Hackenbush("0-1 blue")', drawings: [stalk(1)] },
  };
  assert.deepEqual(readLink(VERSION_1), saved);
  assert.equal(writeLink(saved), VERSION_1);
});

test("a link holds a set of problems", () => {
  const set = { topic: "Hackenbush", level: 3, count: 10, seed: 0 };
  assert.deepEqual(readLink(PRACTICE_1).set, set);
  assert.equal(writeLink({ view: "practice", set }), PRACTICE_1);
});

test("a link of a later version is not guessed at", () => {
  assert.equal(readLink("#v=2&game=1"), null);
});

test("a damaged link keeps what it can", () => {
  for (const at of ["~", "1~1_2~", "1~1_0_0~0_5_1", "1~1_0_0~0", "%"]) {
    const { view, game, drawings, play } = readLink(
      `#v=1&view=nowhere&game=*2&at=${at}&you=left&turn=up&now=1`,
    );
    assert.deepEqual([view, game, drawings, play], ["table", "*2", [], null], at);
  }
});

test("a lone vertex that an older link drew is still one vertex", () => {
  const link = `#v=1&game=${encodeURIComponent('Snort("K4") + Col("7")')}`;
  assert.equal(readLink(`${link}&at=0~K4_0_0~+0~7_0_0~`).game, 'Snort("K4,") + Col("7,")');
  assert.equal(readLink(link).game, 'Snort("K4") + Col("7")');
});

test("an older link still opens a bar of Chomp with holes", () => {
  const opened = (game) => readLink(`#${new URLSearchParams({ game })}`).game;
  assert.equal(
    opened('Chomp("#.|p.") + Chomp("..|p#")'),
    'Chomp("#.|p.", holes => true) + Chomp("..|p#", holes => true)',
  );
  assert.equal(opened('Chomp(".#|p.") + Chomp("p.|.#")'), 'Chomp(".#|p.") + Chomp("p.|.#")');
});
