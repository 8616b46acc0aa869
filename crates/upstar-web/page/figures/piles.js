// Stacks of checkers and heaps of counters.

/** @import { Colour, Diagram, Move } from "../answers.js" */
/** @import { Heaps, Infinite, Stacks } from "../api.js" */
/** @import { Place, Scene } from "./parts.js" */
import { brief } from "../math.js";
import { h } from "../vendor/preact.js";
import { badges, canvas, classes, LETTERS, lettering, pressable } from "./parts.js";

const ACROSS = 76;
const UP = 27;
/** A larger heap is drawn with a gap, and its size. */
const TALLEST = 12;

/** @type {(pile: number, height: number) => Place} */
export const centre = (pile, height) => [(pile + 0.5) * ACROSS, -(height + 0.5) * UP];

/** @type {(place: Place, kind: string, letter: string, attributes?: {}) => import("../vendor/preact.js").ComponentChildren} */
export const disc = (place, kind, letter, attributes) =>
  h("g", { class: kind, transform: `translate(${place})`, ...attributes }, [
    h("rect", { x: -29, y: -11, width: 58, height: 22, rx: 11 }),
    letter && lettering(letter, [0, 1]),
  ]);

/** @param {Diagram | null} [diagram] */
function heightsOf(diagram) {
  if (diagram?.kind === "stacks") return diagram.stacks.map((stack) => stack.length);
  if (diagram?.kind === "infinite") {
    return diagram.piles.map(({ rows }) => rows.length + rows.filter((row) => "length" in row).length);
  }
  return diagram?.kind === "heaps" ? diagram.heaps.map((heap) => Math.min(Number(heap), TALLEST)) : [];
}

/**
 * @typedef {object} Pile
 * @property {number} height
 * @property {string} caption
 * @property {import("../vendor/preact.js").ComponentChildren} discs
 * @property {{} | false} [add] The attributes of its `+`.
 */

/**
 * @param {Scene<Stacks> | Scene<Heaps> | Scene<Infinite>} scene
 * @param {Pile[]} piles
 * @param {import("../vendor/preact.js").ComponentChildren} marks
 * @param {number} [room] What they need under the captions.
 */
export function shelf(scene, piles, marks, room = 0) {
  const width = Math.max(piles.length, 1) * ACROSS;
  // Room to spare keeps the picture still while piles grow. Each `+` is at the top, which never moves.
  const levels = Math.max(
    scene.edit ? 7 : 1,
    ...heightsOf(scene.start),
    ...piles.map(({ height }) => height + (scene.edit ? 1 : 0)),
  );
  const column = (/** @type {Pile} */ { discs, caption, add }, /** @type {number} */ pile) => [
    discs,
    add && disc(centre(pile, levels - 1), "spare", "+", add),
    lettering(caption, [centre(pile, 0)[0], 17], "caption"),
  ];
  const body = [h("path", { class: "ground", d: `M0 2H${width}` }), piles.map(column), marks];
  const kind = classes("figure", scene.edit && "growing");
  return canvas(scene, [-12, -levels * UP - 6, width + 24, levels * UP + 34 + room], body, { class: kind });
}

/** @param {Scene<Stacks>} scene */
export function stacksFigure(scene) {
  const { diagram, edit, play, lit } = scene;
  const places = diagram.stacks.flatMap((stack, pile) => [...stack].map((_, height) => centre(pile, height)));
  let count = 0;
  const piles = diagram.stacks.map((stack, pile) => {
    /** @type {(height: number) => void} */
    const paint = (height) => {
      const letter = edit?.brush.colour ? edit.brush.text : "";
      if (letter === stack[height]) return;
      const painted = stack.slice(0, height) + letter + stack.slice(height + 1);
      edit?.apply({ ...diagram, stacks: diagram.stacks.with(pile, painted) });
    };
    const discs = [...stack].map((letter, height) => {
      const spot = count++;
      /** @type {Colour} */
      const colour = letter === "L" ? "blue" : "red";
      const isOffered = play?.offered.has(spot);
      const act = edit ? () => paint(height) : isOffered && (() => play?.pick(spot));
      const kind = classes("piece", colour, isOffered && "offered", lit?.spots.includes(spot) && "lit");
      const button = pressable(`stack ${pile + 1}, checker ${height + 1}, ${colour}`, act);
      return disc(centre(pile, height), kind, LETTERS[colour], button);
    });
    const add = pressable(`add a checker to stack ${pile + 1}`, () => paint(stack.length));
    return { height: stack.length, caption: "", discs, add: Boolean(edit?.brush.colour) && add };
  });
  return shelf(
    scene,
    piles,
    badges(scene, ({ spots }) => places[spots[0]]),
  );
}

/**
 * How many counters a move leaves, if all it does is shrink one heap.
 * @param {Move} move
 */
function leaves({ move, spots }) {
  const size = spots.length === 1 && move.match(/-> (\d+)$/)?.[1];
  return size ? BigInt(size) : undefined;
}

/**
 * For each counter that is drawn, from the bottom, how many are under it. A gap has none.
 * @param {string} heap
 */
function countersOf(heap) {
  const size = BigInt(heap);
  return Array.from({ length: Math.min(Number(heap), TALLEST) }, (_, height) => {
    if (size <= TALLEST || height < TALLEST / 2) return BigInt(height);
    return height > TALLEST / 2 ? size - BigInt(TALLEST - height) : null;
  });
}

/**
 * A badge is on a counter only if its move takes that counter and those above. Other moves are marked under
 * their heap, where the best is spelled out.
 * @param {Scene<Heaps>} scene
 */
function heapMarks(scene) {
  const counters = scene.diagram.heaps.map(countersOf);
  /** @param {Move} move */
  const heightOf = (move) => counters[move.spots[0]]?.indexOf(leaves(move) ?? -1n) ?? -1;
  /** @param {Move} move */
  const across = ({ spots }) => (centre(spots[0], 0)[0] + centre(spots.at(-1) ?? 0, 0)[0]) / 2;
  const others = (scene.marks ?? []).filter((move) => heightOf(move) < 0 && move.spots.length > 0);
  const spelled = [...Map.groupBy(others, across)].map(([x, [{ move, spots }]]) => {
    const words =
      move
        .match(/-> (.*)$/)?.[1]
        .replaceAll(" ", "")
        .replace(/^/, "→ ") ?? move.replace(/^game \d+: /, "");
    return lettering(
      brief(words, spots.length > 1 ? 20 : 12),
      [x, spots.length > 1 ? 90 : 56],
      "name spelled",
    );
  });
  const marks = badges(scene, (move) => {
    if (heightOf(move) >= 0) return centre(move.spots[0], heightOf(move));
    return move.spots.length > 0 ? [across(move), move.spots.length > 1 ? 73 : 39] : undefined;
  });
  const room = others.some(({ spots }) => spots.length > 1) ? 70 : others.length > 0 ? 36 : 0;
  return /** @type {const} */ ([[spelled, marks], room]);
}

/** @param {Scene<Heaps>} scene */
export function heapsFigure(scene) {
  const { diagram, edit, play, lit } = scene;
  const piles = diagram.heaps.map((heap, pile) => {
    /** @type {(size: bigint) => void} */
    const resize = (size) => edit?.apply({ ...diagram, heaps: diagram.heaps.with(pile, String(size)) });
    const moves = play?.moves.filter(({ spots }) => spots.includes(pile)) ?? [];
    const isOpen = moves.length > 0 || play?.complete === false;
    /** A tap that is no move shows the heap's moves. @param {bigint | null} size */
    const take = (size) => {
      const move = moves.find((it) => leaves(it) === size);
      if (move) play?.make(move);
      else if (size !== null && !play?.complete) play?.makeNamed(`heap ${pile + 1}: ${heap} -> ${size}`);
      else play?.pick(pile);
    };
    const discs = countersOf(heap).map((size, height) => {
      if (size === null) {
        const choose = pressable(`heap ${pile + 1}, choose how many to leave`, isOpen && (() => take(null)));
        return disc(centre(pile, height), classes("spare", !isOpen && "gap"), "⋮", choose);
      }
      const isLit = lit?.spots.includes(pile) && size >= (leaves(lit) ?? 0n);
      const isIdle = play?.complete && moves.length > 0 && !moves.some((it) => leaves(it) === size);
      const act = edit ? () => resize(size) : isOpen && (() => take(size));
      const kind = classes(
        "piece counter",
        isLit && "lit",
        isIdle && "idle",
        play?.picked.includes(pile) && "picked",
      );
      return disc(centre(pile, height), kind, "", pressable(`heap ${pile + 1}, leave ${size}`, act));
    });
    const add =
      Boolean(edit) && pressable(`add a counter to heap ${pile + 1}`, () => resize(BigInt(heap) + 1n));
    return { height: discs.length, caption: brief(heap, 8), discs: h("g", { class: "heap" }, discs), add };
  });
  return shelf(scene, piles, ...heapMarks(scene));
}
