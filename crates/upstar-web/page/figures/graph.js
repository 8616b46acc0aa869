// Hackenbush pictures, and other graphs.

/** @import { Move } from "../answers.js" */
/** @import { Graph } from "../api.js" */
/** @import { Point } from "../sketch.js" */
/** @import { Box, Place, Scene } from "./parts.js" */
import { brief } from "../math.js";
import { isFoot, isOnEdges } from "../sketch.js";
import { h } from "../vendor/preact.js";
import { badges, canvas, classes, LETTERS, lettering, pressable } from "./parts.js";

/** The length of an edge as it is drawn. */
export const UNIT = 64;

/** @type {(point: Point) => Place} */
export const placed = ({ x, y }) => [x * UNIT, -y * UNIT];

/** @type {(graph: Graph, ends: number[]) => string} */
export const endsOf = ({ played, vertices }, ends) =>
  ends.map((end) => vertices[end].name).join(played === "arrows" ? "->" : "-");

/**
 * The head of an arrow, at the middle of its edge.
 * @type {(graph: Graph, edge: number, middle: Place) => import("../vendor/preact.js").ComponentChildren}
 */
function arrowhead({ vertices, edges }, edge, middle) {
  const [from, to] = edges[edge].ends.map((end) => vertices[end]);
  const degrees = (Math.atan2(from.y - to.y, to.x - from.x) * 180) / Math.PI;
  return h("path", {
    class: "arrowhead",
    d: "M8 0-5 6v-12z",
    transform: `translate(${middle}) rotate(${degrees})`,
  });
}

/**
 * Each edge's path and its middle. Loops and parallel edges bend, so that each can be seen.
 * @param {Graph} graph
 * @returns {{ d: string, middle: Place }[]}
 */
function curves({ vertices, edges }) {
  const pairs = edges.map(({ ends }) => ends.toSorted((a, b) => a - b));
  const keys = pairs.map(String);
  return pairs.map((pair, index) => {
    const [from, to] = pair.map((end) => vertices[end]);
    const [[x, y], end] = [placed(from), placed(to)];
    const [dx, dy] = [end[0] - x, end[1] - y];
    const count = keys.filter((key) => key === keys[index]).length;
    const rank = keys.slice(0, index).filter((key) => key === keys[index]).length - (count - 1) / 2;
    let controls = [dx / 4, dy / 4, (3 * dx) / 4, (3 * dy) / 4];
    if (dx === 0 && dy === 0) {
      const room = Math.min(4.4 / count, 1.5);
      const angles = [-0.42, 0.42].map((side) => (rank + side) * room);
      controls = angles.flatMap((angle) => [Math.sin(angle) * UNIT * 1.1, -Math.cos(angle) * UNIT * 1.1]);
    } else {
      const length = Math.hypot(dx, dy);
      const bend = (rank * Math.min(1.6 / count, 0.55) * UNIT) / length;
      const isArch = from.name === to.name;
      const offset = isArch ? [0, -UNIT * (1.1 + 0.4 * rank)] : [-dy * bend, dx * bend];
      controls = controls.map((along, axis) => along + offset[axis % 2]);
    }
    /** @type {Place} */
    const middle = [
      x + (3 * (controls[0] + controls[2]) + dx) / 8,
      y + (3 * (controls[1] + controls[3]) + dy) / 8,
    ];
    return { d: `M${x} ${y}c${controls.join(" ")} ${dx} ${dy}`, middle };
  });
}

/**
 * The part of the plane to show. A picture that is being drawn has room around it, which grows in steps.
 * @type {(graph: Graph, isRoomy: boolean) => Box}
 */
export function frame(graph, isRoomy) {
  const places = [...graph.vertices.map(placed), ...curves(graph).map(({ middle }) => middle)];
  if (places.length === 0 || graph.grounded) places.push([places[0]?.[0] ?? 0, 0]);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const all = places.map((place) => place[axis]);
    const [low, high] = [Math.min(...all), Math.max(...all)];
    if (!isRoomy) return [low - 34, high + 34];
    const [from, to] = axis === 0 ? [-3, 3] : graph.grounded ? [-4.5, 0] : [-2, 2];
    return [
      Math.min(from, Math.floor(low / UNIT - 0.6)) * UNIT,
      Math.max(to, Math.ceil(high / UNIT + 0.6)) * UNIT,
    ];
  });
  return [left, top, right - left, (graph.grounded ? 30 : bottom) - top];
}

/** @type {(graph: Graph, whole: Graph) => boolean} */
const isWithin = (graph, whole) =>
  graph.vertices.every(({ x, y }) => whole.vertices.some((it) => it.x === x && it.y === y));

/**
 * A place at a `distance` from a vertex, as far from its edges as may be.
 * @type {(graph: Graph, index: number, distance: number) => Place}
 */
function besides({ vertices, edges }, index, distance) {
  const { x, y } = vertices[index];
  const taken = edges.flatMap(({ ends }) => {
    if (!ends.includes(index)) return [];
    const other = vertices[ends[0] + ends[1] - index];
    return ends[0] === ends[1] ? Math.PI / 2 : Math.atan2(other.y - y, other.x - x);
  });
  /** @param {number} angle */
  const crowding = (angle) => Math.max(0.4, ...taken.map((edge) => Math.cos(edge - angle)));
  const angles = [0, 4, 1, 3, 2, 7, 5, 6].map((eighth) => (eighth * Math.PI) / 4);
  const [angle] = angles.sort((a, b) => crowding(a) - crowding(b));
  return [distance * Math.cos(angle), -distance * Math.sin(angle)];
}

/**
 * What an editor adds to the picture.
 * @typedef {object} Handles
 * @property {Box} box
 * @property {{}} canvas
 * @property {(index: number) => {}} edge
 * @property {(index: number) => {}} vertex
 * @property {{}} ground
 * @property {number} [selected]
 * @property {import("../vendor/preact.js").ComponentChildren} overlay
 */

/** @type {(d: string, kind: string, attributes?: {}) => import("../vendor/preact.js").ComponentChildren} */
export const edgeShape = (d, kind, attributes) =>
  h(
    "g",
    { class: `edge ${kind}`, ...attributes },
    ["reach", "line", "core"].map((part) => h("path", { class: part, d })),
  );

/**
 * An earlier picture, with a stone on each vertex that has been played.
 * @type {(scene: Scene<Graph>, past: Graph) => import("../vendor/preact.js").ComponentChildren}
 */
function shadow({ diagram, played = [] }, past) {
  const lines = curves(past).map(({ d }, index) =>
    edgeShape(d, `gone ${past.edges[index].colour ?? "plain"}`),
  );
  if (isOnEdges(past)) return lines;
  const dots = past.vertices.map((vertex, index) => {
    if (diagram.vertices.some(({ name }) => name === vertex.name)) return null;
    const colour = past.played !== "arrows" && played.find((move) => move.vertex === vertex.name)?.colour;
    return h(
      "g",
      {
        class: `piece ${colour ? `stone ${colour}` : "free spent"}`,
        transform: `translate(${placed(vertex)})`,
      },
      [
        h("circle", { r: colour ? 18 : 9 }),
        colour && lettering(LETTERS[colour], [0, 1]),
        lettering(brief(vertex.name, 8), besides(past, index, 28), "name"),
      ],
    );
  });
  return [lines, dots];
}

/**
 * @param {Scene<Graph>} scene
 * @param {Partial<Handles>} [handles]
 */
export function graphFigure(scene, handles = {}) {
  const { diagram, edit, play, lit, start, before, isNamed } = scene;
  const { grounded, played, vertices, edges } = diagram;
  const onEdges = isOnEdges(diagram);
  const box =
    handles.box ?? frame(start?.kind === "graph" && isWithin(diagram, start) ? start : diagram, false);
  const paths = curves(diagram);
  /** @type {(spot: number, label: string) => [string, {}]} */
  const item = (spot, label) => [
    classes(play?.offered.has(spot) && "offered", lit?.spots.includes(spot) && "lit"),
    pressable(label, play?.offered.has(spot) && (() => play.pick(spot))),
  ];
  const lines = edges.map(({ ends, colour }, index) => {
    const label = `${colour ?? ""} edge ${endsOf(diagram, ends)}`.trim();
    const [kind, button] = onEdges ? item(index, label) : [];
    return edgeShape(paths[index].d, classes(colour ?? "plain", kind), handles.edge?.(index) ?? button);
  });
  const heads = played === "arrows" && paths.map(({ middle }, index) => arrowhead(diagram, index, middle));
  const dots = vertices.map((vertex, index) => {
    const { name, colour } = vertex;
    const [kind, button] = onEdges ? [] : item(index, `vertex ${name}`);
    // A tinted vertex is still empty, so it must not look like a stone.
    const isTint = colour && played !== "arrows";
    const shape = classes("vertex", onEdges ? "joint" : `piece ${colour ?? "free"}`, isTint && "tint", kind);
    const attributes = { class: classes(shape, handles.selected === index && "picked"), "data-name": name };
    return h(
      "g",
      { ...attributes, transform: `translate(${placed(vertex)})`, ...(handles.vertex?.(index) ?? button) },
      [
        (edit || !onEdges) && h("circle", { class: "reach", r: onEdges ? 15 : 21 }),
        h("circle", { class: "body", r: onEdges ? 5 : 16 }),
        colour && lettering(played === "arrows" ? "T" : LETTERS[colour], [0, 1]),
        isNamed &&
          !isFoot(diagram, vertex) &&
          lettering(brief(name, 8), besides(diagram, index, onEdges ? 15 : 27), "name"),
      ],
    );
  });
  // What has been taken away is left as a shadow: of edges, only the last move's.
  const past = onEdges ? before : start;
  const gone = past?.kind === "graph" && isWithin(diagram, past) && shadow(scene, past);
  const ground =
    grounded &&
    h("g", { class: "earth", ...handles.ground }, [
      h("rect", { x: box[0], y: 0, width: box[2], height: 30 }),
      h("path", { class: "ground", d: `M${box[0]} 0h${box[2]}` }),
    ]);
  /** @type {(move: Move) => Place | undefined} */
  const placeOf = ({ spots: [spot] }) =>
    onEdges
      ? paths[spot]?.middle
      : vertices[spot] && placed({ ...vertices[spot], y: vertices[spot].y - 0.36 });
  return canvas(
    scene,
    box,
    [ground, gone, lines, heads, dots, handles.overlay, badges(scene, placeOf)],
    handles.canvas,
  );
}
