import assert from "node:assert/strict";
import { test } from "node:test";
import { redrawn, withRules } from "../page/terms.js";

test("a lone vertex is written so that it is not taken for a graph or a walk", () => {
  const written = ["1", "a", "2", "K4", "L"].map((name) => {
    const diagram = { kind: "graph", played: "vertices", vertices: [{ name }], edges: [] };
    return redrawn({ frame: ["", ""] }, diagram).expression;
  });
  assert.deepEqual(written, ['"1"', '"a"', '"2,"', '"K4,"', '"L,"']);
});

test("a comment does not take in the rules below it", () => {
  const term = { frame: ["Rewrite(", ")"], diagram: { kind: "grid", columns: 1, cells: [{ text: "." }] } };
  const { expression } = withRules(term, "left: . -> #// hers\nright: . -> #");
  assert.equal(expression, 'Rewrite("left: . -> #; right: . -> #", ".")');
});
