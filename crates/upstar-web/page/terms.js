// A term as an expression. The engine gives the text around its picture, and the picture is written here.

/** @import { Cell, Diagram, Look, Term } from "./answers.js" */
/** @import { Graph } from "./api.js" */

/** @type {(cell: Cell) => string} */
const herd = ({ text, colour }) => (colour === "red" ? `-${text}` : colour ? text : "0");

/** @param {Graph} graph */
function edgeList({ grounded, played, vertices, edges }) {
  const lines = edges.map(({ ends, colour }) => {
    const line = ends.map((end) => vertices[end].name).join(played === "arrows" ? "->" : "-");
    return colour ? `${line} ${colour}` : line;
  });
  if (played === "edges" && !grounded) {
    const alone = vertices.filter((_, index) => edges.every(({ ends }) => !ends.includes(index)));
    if (lines.length > 0) return [...lines, ...alone.map(({ name }) => name)].join(", ");
  }
  // Listed first, the vertices keep the order that moves refer to them by.
  const tinted = vertices.map(({ name, colour }) =>
    colour && played !== "arrows" ? `${name} ${colour === "blue" ? "L" : "R"}` : name,
  );
  const list = [...(grounded ? [] : tinted), ...lines].join(", ");
  // With no comma, a lone vertex named L would be read as a walk, and one named K4 could be a whole graph.
  return /^([LR. ]+|[2-9]|[^ ]{2,})$/i.test(list) ? `${list},` : list;
}

/** @type {(diagram: Diagram, look: Look | undefined) => string} */
function written(diagram, look) {
  switch (diagram.kind) {
    case "graph": {
      const token = diagram.played === "arrows" && diagram.vertices.find(({ colour }) => colour);
      return `"${edgeList(diagram)}"${token ? `, "${token.name}"` : ""}`;
    }
    case "stacks":
      return diagram.stacks.map((stack) => `"${stack}"`).join(", ");
    case "infinite":
      throw new Error("an infinite pile has no frame, so it is never written from its picture");
    case "cake":
      return diagram.sides.join(", ");
    case "heaps": {
      const sizes = diagram.heaps.join(", ");
      return look?.piles === "listed" && diagram.heaps.length !== 1 ? `[${sizes}]` : sizes;
    }
    case "grid": {
      const { cells, columns } = diagram;
      const rows = Array.from({ length: cells.length / columns || 0 }, (_, row) => {
        const line = cells.slice(row * columns, (row + 1) * columns);
        return look?.style === "herds" ? line.map(herd).join(" ") : line.map(({ text }) => text).join("");
      });
      return `"${rows.join("|")}"`;
    }
  }
}

/**
 * The term with a new picture, and the expression to match. One with no frame cannot be edited.
 * @type {(term: Term, diagram: Diagram) => Term}
 */
export const redrawn = (term, diagram) =>
  term.frame ? { ...term, diagram, expression: term.frame.join(written(diagram, term.look)) } : term;

/**
 * The term with other patterns, which are its first argument.
 * @type {(term: Term, rules: string) => Term}
 */
export function withRules(term, rules) {
  if (!term.frame || !term.diagram) return term;
  const [before, after] = term.frame;
  // On one line, a comment would take in the rules after it.
  const bare = rules.replace(/\/\/.*/g, "");
  const quoted = bare.replace(/["\\]/g, "\\$&").replaceAll("\n", "; ");
  const opening = `${before.slice(0, before.indexOf("("))}("${quoted}", `;
  return redrawn({ ...term, rules, frame: [opening, after] }, term.diagram);
}

/** @type {(term: Term) => Term} */
export function negated(term) {
  /** @type {(text: string) => string} */
  const signed = (text) => (text.startsWith("-") ? text.slice(1) : `-${text}`);
  return {
    ...term,
    expression: signed(term.expression),
    frame: term.frame && [signed(term.frame[0]), term.frame[1]],
  };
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
