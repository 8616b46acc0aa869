// What the editors need to know of each ruleset: its pieces, and how a picture is written.

/** @import { Cell, Diagram, Graph, Term } from "./api.js" */

/** @typedef {Cell & { label: string }} Piece */

/** @type {(left: string, right: string) => Piece[]} */
const pair = (left, right) => [
  { text: left, colour: "blue", label: "Left" },
  { text: right, colour: "red", label: "Right" },
];
const WALL = { text: "#", label: "Blocked" };
const STONES = [...pair("x", "o"), WALL];

/** @type {Record<string, Piece[]>} */
const PIECES = {
  Domineering: [WALL],
  Cram: [WALL],
  Clobber: pair("x", "o"),
  CannibalClobber: pair("x", "o"),
  Fission: [{ text: "x", colour: "green", label: "Stone" }, WALL],
  Sheep: pair("2", "2"),
  ToadsAndFrogs: pair("t", "f"),
  ElephantsAndRhinos: pair("t", "f"),
  Col: pair("L", "R"),
  Snort: pair("L", "R"),
  CheckerStacks: pair("L", "R"),
  TopplingDominoes: [...pair("l", "r"), { text: "e", colour: "green", label: "Either" }],
  Push: pair("l", "r"),
  Shove: pair("l", "r"),
};

/**
 * What can be put on a cell, besides nothing.
 * @param {string | null} ruleset
 */
export const piecesOf = (ruleset) => PIECES[ruleset ?? ""] ?? STONES;

/**
 * Whether a heap may be added or taken away.
 * @param {string | null} ruleset
 */
export const takesManyHeaps = (ruleset) => ruleset !== "Wythoff" && ruleset !== "PartizanSubtraction";

/**
 * A ruleset's name as words.
 * @param {string} name
 */
export function titleOf(name) {
  const words = name === "NoGo" ? name : name.replace(/(?<=.)[A-Z]/g, " $&").replace(" And ", " and ");
  return words.replace(/^(Dawson|Grundy)s/, "$1's");
}

/**
 * A picture can be edited when its expression is just a ruleset's, or the negative of that.
 * @param {Term} term
 */
export function isEditable({ expression, ruleset, diagram }) {
  return diagram !== null && expression.replace(/^-/, "").startsWith(`${ruleset}(`);
}

/** @type {(cell: Cell) => string} */
const herd = ({ text, colour }) => (colour === "red" ? `-${text}` : colour ? text : "0");

/** @param {Graph} graph */
function edgeList({ grounded, vertices, edges }) {
  const lines = edges.map(({ ends, colour }) => {
    const line = ends.map((end) => vertices[end].name).join("-");
    return grounded ? `${line} ${colour}` : line;
  });
  // Listed first, the vertices keep the order that moves refer to them by.
  const tinted = vertices.map(({ name, colour }) =>
    colour ? `${name} ${colour === "blue" ? "L" : "R"}` : name,
  );
  // With no comma, a lone vertex named L would be read as a walk.
  const isWalk = !grounded && tinted.length === 1 && /^[LR. ]+$/i.test(tinted[0]);
  return [...(grounded ? [] : tinted), ...lines].join(", ") + (isWalk ? "," : "");
}

/**
 * @param {Diagram} diagram
 * @param {string} before The arguments until now, of which some are rules and not part of the picture.
 * @param {string | null} ruleset
 */
function argumentsOf(diagram, before, ruleset) {
  /** @type {(text: string) => string} */
  const withText = (text) => before.replace(/"[^"]*"/, `"${text}"`);
  switch (diagram.kind) {
    case "graph":
      return withText(edgeList(diagram));
    case "stacks":
      return diagram.stacks.map((stack) => `"${stack}"`).join(", ");
    case "cake":
      return diagram.sides.join(", ");
    case "heaps": {
      const sizes = diagram.heaps.join(", ");
      const rules = before.match(/^((?:"[^"]*"|\[[^\]]*\]), )+/)?.[0] ?? "";
      return rules + (rules && diagram.heaps.length !== 1 ? `[${sizes}]` : sizes);
    }
    case "grid": {
      const { cells, columns } = diagram;
      const rows = Array.from({ length: cells.length / columns || 0 }, (_, row) => {
        const line = cells.slice(row * columns, (row + 1) * columns);
        return ruleset === "Sheep" ? line.map(herd).join(" ") : line.map(({ text }) => text).join("");
      });
      return withText(rows.join("|"));
    }
  }
}

/**
 * The term with a new picture, and the expression to match.
 * @param {Term} term
 * @param {Diagram} diagram
 * @returns {Term}
 */
export function redrawn({ expression, ruleset }, diagram) {
  const open = expression.indexOf("(") + 1;
  const written = argumentsOf(diagram, expression.slice(open, -1), ruleset);
  return { expression: `${expression.slice(0, open)}${written})`, ruleset, diagram };
}

/** @param {Term[]} terms */
export function sumOf(terms) {
  const signed = terms.map((term, index) => {
    // A graph is written afresh, so that the engine numbers its items as the picture does.
    const { expression } = term.diagram?.kind === "graph" ? redrawn(term, term.diagram) : term;
    if (index === 0) return expression;
    return term.ruleset && expression.startsWith("-") ? ` - ${expression.slice(1)}` : ` + ${expression}`;
  });
  return signed.join("");
}

/**
 * A position with a few equal pieces of cake written out. As a product they would read back as a
 * value, which has no picture.
 * @param {string} position
 */
export const spelledOut = (position) =>
  position.replace(/\b([1-4]?\d) \* (\w+[Cc]ake\(\d+, \d+\))/g, (_, copies, piece) =>
    Array(Number(copies)).fill(piece).join(" + "),
  );

/**
 * What is put on the table for a new game, where the ruleset's own example is not the best start.
 * @type {Record<string, string>}
 */
export const STARTS = {
  Hackenbush: 'Hackenbush("")',
  Domineering: "Domineering(3, 3)",
  Cram: "Cram(3, 3)",
  ChildishHackenbush: 'ChildishHackenbush("")',
};
