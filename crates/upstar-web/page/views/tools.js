// The brushes and sizes that edit one picture.

import { edgeShape } from "../figures/graph.js";
/** @import { Diagram, Term } from "../answers.js" */
/** @import { Piece } from "../figures/parts.js" */
import { ERASE, MOVE, TOKEN } from "../figures/graph-editor.js";
import { resized } from "../figures/grid.js";
import { LETTERS } from "../figures/parts.js";
import { hasColouredEdges } from "../sketch.js";
import { change, session } from "../state/session.js";
import { h } from "../vendor/preact.js";
import { choice } from "./controls.js";
import { stepper } from "./stepper.js";

const MOST_SIDE = 30;
const MOST_PILES = 40;
const JOIN = { text: "join", label: "Draw" };
const COLOURS = { blue: "Blue", red: "Red", green: "Green" };
const OWNERS = { blue: "Left", red: "Right", green: "Either" };

/** @type {(term: Term) => Piece[]} */
function brushesOf({ look, diagram }) {
  const isEdge = diagram?.kind === "graph" && hasColouredEdges(diagram, look);
  const pieces = (look?.brushes ?? []).map(({ text, colour }) => {
    if (!colour) return { text, label: "Blocked" };
    if (isEdge) return { text: "edge", colour, label: COLOURS[colour] };
    if (diagram?.kind === "graph" && diagram.played === "arrows") return { text, colour, label: "Token" };
    if (look?.style === "patterns") return { text, colour, label: text.toUpperCase() };
    return { text, colour, label: look?.style === "lettered" ? "Stone" : OWNERS[colour] };
  });
  if (isEdge && diagram.played === "arrows") return [...pieces, TOKEN, MOVE, ERASE];
  if (diagram?.kind === "graph") return [...(isEdge ? [] : [JOIN]), ...pieces, MOVE, ERASE];
  return pieces.length === 1 ? pieces : [...pieces, ERASE];
}

/** @type {(term: Term) => Piece} */
export const brushOf = (term) => brushesOf(term)[session.brushes[term.ruleset ?? ""]] ?? brushesOf(term)[0];

/** @param {Piece} brush */
function swatch({ text, colour, label }) {
  if (!colour) return null;
  const shape =
    text === "edge"
      ? edgeShape("M-7 9 7 -9", colour)
      : h(
          "g",
          { class: `piece ${colour}` },
          h("circle", { r: 11 }),
          h("text", { y: 1 }, label === text.toUpperCase() || label === "Token" ? "" : LETTERS[colour]),
        );
  return h("svg", { class: "swatch", viewBox: "-13 -13 26 26", "aria-hidden": "true" }, shape);
}

/** @param {Term} term */
export function brushes(term) {
  const all = brushesOf(term);
  const options = all.map((brush) => /** @type {[Piece, {}]} */ ([brush, [swatch(brush), brush.label]]));
  /** @type {(brush: Piece) => void} */
  const choose = (brush) =>
    change({ brushes: { ...session.brushes, [term.ruleset ?? ""]: all.indexOf(brush) } });
  return all.length > 1 && choice("Brush", options, brushOf(term), choose);
}

/** @type {(label: string, piles: string[], fresh: string, set: (piles: string[]) => void) => {}} */
function pileCount(label, piles, fresh, set) {
  /** @param {string} count */
  const resize = (count) => set(Array.from({ length: Number(count) }, (_, pile) => piles[pile] ?? fresh));
  return stepper(label, piles.length, resize, { least: 1, most: MOST_PILES });
}

/**
 * @param {Term} term
 * @param {(diagram: Diagram) => void} apply
 */
export function sizes(term, apply) {
  const { look, diagram } = term;
  switch (diagram?.kind) {
    case "grid": {
      const { columns, strip } = diagram;
      const rows = diagram.cells.length / columns || 0;
      /** @type {(rows: number, columns: number) => void} */
      const resize = (down, across) => apply(resized(diagram, down || 1, across || 1, look));
      const range = { least: 1, most: MOST_SIDE };
      return [
        !strip && stepper("Rows", rows, (value) => resize(Number(value), columns), range),
        stepper(strip ? "Length" : "Columns", columns, (value) => resize(rows, Number(value)), {
          ...range,
          most: Math.max(columns, MOST_SIDE),
        }),
      ];
    }
    case "cake":
      return ["Rows", "Columns"].map((label, side) =>
        stepper(
          label,
          diagram.sides[side],
          (value) => apply({ ...diagram, sides: diagram.sides.with(side, value) }),
          { least: 1 },
        ),
      );
    case "stacks":
      return pileCount("Stacks", diagram.stacks, "", (stacks) => apply({ ...diagram, stacks }));
    case "heaps":
      return (
        look?.piles !== "fixed" &&
        pileCount("Heaps", diagram.heaps, "1", (heaps) => apply({ ...diagram, heaps }))
      );
    default:
      return null;
  }
}

/**
 * What goes under the picture: how to edit it, or the sizes of its heaps.
 * @param {Term} term
 * @param {(diagram: Diagram) => void} apply
 */
export function footnotes(term, apply) {
  const { diagram } = term;
  switch (diagram?.kind) {
    case "grid":
      return (
        brushesOf(term).length === 1 &&
        h("small", null, `Click a cell to ${brushOf(term).colour ? "change" : "block"} it.`)
      );
    case "heaps":
      return diagram.heaps.map((heap, pile) =>
        stepper(
          `Heap ${pile + 1}`,
          heap,
          (value) => apply({ ...diagram, heaps: diagram.heaps.with(pile, value) }),
          {
            isBare: true,
          },
        ),
      );
    case "graph":
      return [
        h(
          "small",
          { class: "for-pointer" },
          diagram.grounded
            ? "Drag from the ground or a vertex. Click an edge to recolour it."
            : `Click to add a vertex. Drag to join two.${brushesOf(term).includes(TOKEN) ? " Click one twice for a pass." : ""}`,
        ),
        h(
          "small",
          { class: "for-keys" },
          "Enter starts a new part, or joins two vertices. Arrows draw, Shift-arrows move, Delete erases.",
        ),
      ];
    default:
      return null;
  }
}
