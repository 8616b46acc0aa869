import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink, writeLink } from "../page/link.js";

// People keep links, so this sample must read the same for ever.
const VERSION_1 =
  "#v=1&view=play&game=Hackenbush%28%220-1+blue%2C+1-a_b+red%22%29&at=1~0_-50_0*1_-50_100*a_b_25_175~0_1_1*1_2_2" +
  "&marks=right&why=1&sheet=g+%3A%3D+*2%0Ag+%2B+g&you=left&turn=left&now=Hackenbush%28%220-1+blue%22%29" +
  "&nowat=1~0_-50_0*1_-50_100~0_1_1";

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
