// A view as the fragment of a link. People keep links, so every version must stay readable.

/** @import { Colour, Player } from "./answers.js" */
/** @import { Graph } from "./api.js" */

const VERSION = "1";
const VIEWS = /** @type {const} */ (["gallery", "table", "play", "practice", "worksheet"]);
/** @type {(Colour | null)[]} */
const COLOURS = [null, "blue", "red", "green"];

/** @typedef {(typeof VIEWS)[number]} View */
/**
 * @typedef {{ topic: string, level: number, count: number, seed: number, saved?: string }} ProblemSet
 * The problems that a seed gives, unless it has the text of a set that was `saved`.
 */
/**
 * @typedef {object} Saved
 * @property {View} view
 * @property {string} game The expression on the table.
 * @property {Graph[]} drawings Where the vertices of its graphs are.
 * @property {Player | null} marks Whose moves are marked.
 * @property {boolean} why
 * @property {boolean} [misere] Whether play is misère.
 * @property {string} sheet
 * @property {{ you: Player, turn: Player, now: string, drawings: Graph[] } | null} play
 * @property {ProblemSet} [set]
 */

/** @param {Graph[]} graphs */
export function pack(graphs) {
  const packed = graphs.map(({ grounded, vertices, edges }) => [
    Number(grounded),
    vertices.map(({ name, x, y }) => `${name}_${Math.round(x * 100)}_${Math.round(y * 100)}`).join("*"),
    edges.map(({ ends, colour }) => [...ends, COLOURS.indexOf(colour ?? null)].join("_")).join("*"),
  ]);
  return packed.map((parts) => parts.join("~")).join(" ");
}

/**
 * A drawing only says where things go, so one that is damaged is left out.
 * @param {string | null} text
 * @returns {Graph[]}
 */
export function unpack(text) {
  const graphs = (text ?? "").split(" ").map((graph) => {
    const [grounded, vertices, edges] = graph.split("~").map((list) => list.split("*").filter(Boolean));
    return /** @type {Graph} */ ({
      kind: "graph",
      grounded: grounded[0] === "1",
      vertices: (vertices ?? []).map((vertex) => {
        const [, name, x, y] = vertex.match(/^(.+)_(-?\d{1,6})_(-?\d{1,6})$/) ?? [];
        return { name, x: Number(x) / 100, y: Number(y) / 100 };
      }),
      edges: (edges ?? []).map((edge) => {
        const [from, to, colour] = edge.split("_").map(Number);
        return { ends: [from, to], colour: COLOURS[colour] ?? null };
      }),
    });
  });
  return graphs.filter(
    ({ vertices, edges }) =>
      vertices.length > 0 &&
      vertices.every(({ name }) => name) &&
      edges.every(({ ends }) => ends.every((end) => vertices[end])),
  );
}

/**
 * @param {Partial<Saved>} saved
 * @returns {string}
 */
export function writeLink({ view, game, drawings = [], marks, why, misere, sheet, play, set }) {
  const fields = {
    v: VERSION,
    view,
    game,
    at: pack(drawings),
    marks,
    why: why && "1",
    misere: misere && "1",
    sheet,
    ...(play && { you: play.you, turn: play.turn, now: play.now, nowat: pack(play.drawings) }),
    ...(set && { topic: set.topic, level: `${set.level}`, count: `${set.count}`, seed: `${set.seed}` }),
    saved: set?.saved,
  };
  const filled = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#${new URLSearchParams(filled)}`.replaceAll("%7E", "~");
}

/**
 * A set of problems, unless it is damaged.
 * @type {(fields: Record<string, unknown>) => ProblemSet | undefined}
 */
export function readSet({ topic = "", level = 1, count = 10, seed, saved }) {
  const isWhole = [level, count, seed].every((number) => /^\d{1,15}$/.test(String(number)));
  if (!isWhole || typeof topic !== "string") return undefined;
  const set = { topic, level: Number(level), count: Number(count), seed: Number(seed) };
  return typeof saved === "string" ? { ...set, saved } : set;
}

/**
 * Whether a bar of Chomp, with its poison at the bottom left, has a square beyond one that is eaten.
 * @type {(bar: string) => boolean}
 */
function hasHoles(bar) {
  const rows = bar.split("|");
  const hangs = (/** @type {string} */ row, /** @type {number} */ at) =>
    row.includes("#.") || [...row].some((square, column) => square === "." && rows[at + 1]?.[column] === "#");
  return rows.at(-1)?.[0] === "p" && rows.some(hangs);
}

/**
 * An older link, or work in the browser's storage, may write a lone vertex with no comma after it, and its drawing
 * shows that one vertex is meant. It may also hold a bar of Chomp with holes.
 * @type {(expression: string, drawings: Graph[]) => string}
 */
export function respelled(expression, drawings) {
  const lone = drawings.flatMap(({ vertices }) => (vertices.length === 1 ? [vertices[0].name] : []));
  return expression
    .replace(/(Snort|Col|Kayles|Geography)\("([2-9]|[^", ]{2,})"/g, (call, ruleset, name) =>
      lone.includes(name) ? `${ruleset}("${name},"` : call,
    )
    .replace(/Chomp\("([.#p|]+)"\)/g, (call, bar) =>
      hasHoles(bar) ? `Chomp("${bar}", holes => true)` : call,
    );
}

/**
 * The state in a fragment, or null if it is of a version that this page does not know.
 * @param {string} fragment
 * @returns {Saved | null}
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if ((fields.get("v") ?? VERSION) !== VERSION) return null;
  const [marks, you, turn] = ["marks", "you", "turn"].map((name) => {
    const player = fields.get(name);
    return player === "left" || player === "right" ? player : null;
  });
  const sheet = fields.get("sheet") ?? "";
  const game = respelled(fields.get("game") ?? "", unpack(fields.get("at")));
  const now = respelled(fields.get("now") ?? "", unpack(fields.get("nowat")));
  const set = readSet(Object.fromEntries(fields));
  return {
    ...(set && { set }),
    view: VIEWS.find((view) => view === fields.get("view")) ?? (game ? "table" : "gallery"),
    game,
    drawings: unpack(fields.get("at")),
    marks,
    why: fields.has("why"),
    ...(fields.has("misere") && { misere: true }),
    sheet,
    play: you && turn && now ? { you, turn, now, drawings: unpack(fields.get("nowat")) } : null,
  };
}
