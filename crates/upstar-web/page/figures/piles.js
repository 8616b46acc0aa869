// Stacks of checkers and heaps of counters.

/** @import { Colour, Diagram, Heaps, Move, Stacks } from "../api.js" */
/** @import { Place, Scene } from "./parts.js" */
import { brief } from "../math.js";
import { h } from "../vendor/preact.js";
import { badges, canvas, classes, LETTERS, lettering, pressable } from "./parts.js";

const ACROSS = 76;
const UP = 27;
/** A larger heap is drawn with a gap, and its size. */
const TALLEST = 12;

/** @type {(pile: number, height: number) => Place} */
const centre = (pile, height) => [(pile + 0.5) * ACROSS, -(height + 0.5) * UP];

/** @type {(place: Place, kind: string, letter: string, attributes?: {}) => import("../vendor/preact.js").ComponentChildren} */
const disc = (place, kind, letter, attributes) =>
  h("g", { class: kind, transform: `translate(${place})`, ...attributes }, [
    h("rect", { x: -29, y: -11, width: 58, height: 22, rx: 11 }),
    letter && lettering(letter, [0, 1]),
  ]);

/** @param {Diagram | null} [diagram] */
function heightsOf(diagram) {
  if (diagram?.kind === "stacks") return diagram.stacks.map((stack) => stack.length);
  return diagram?.kind === "heaps" ? diagram.heaps.map((heap) => Math.min(Number(heap), TALLEST)) : [];
}

/**
 * @param {Scene<Stacks> | Scene<Heaps>} scene
 * @param {{ height: number, caption: string, discs: import("../vendor/preact.js").ComponentChildren }[]} piles
 * @param {(move: Move) => Place | undefined} placeOf
 */
function shelf(scene, piles, placeOf) {
  const width = Math.max(piles.length, 1) * ACROSS;
  // Room to spare keeps the picture still while piles grow.
  const levels = Math.max(
    scene.edit ? 7 : 1,
    ...heightsOf(scene.start),
    ...piles.map(({ height }) => height + (scene.edit ? 1 : 0)),
  );
  const body = [
    h("path", { class: "ground", d: `M0 2H${width}` }),
    piles.map(({ discs, caption }, pile) => [discs, lettering(caption, [centre(pile, 0)[0], 17], "caption")]),
    badges(scene, placeOf),
  ];
  return canvas(scene, [-12, -levels * UP - 6, width + 24, levels * UP + 34], body);
}

/** @param {Scene<Stacks>} scene */
export function stacksFigure(scene) {
  const { diagram, edit, play, lit } = scene;
  const places = diagram.stacks.flatMap((stack, pile) => [...stack].map((_, height) => centre(pile, height)));
  let count = 0;
  const piles = diagram.stacks.map((stack, pile) => {
    /** @type {(height: number) => void} */
    const paint = (height) => {
      const letter = edit?.brush.colour && stack[height] !== edit.brush.text ? edit.brush.text : "";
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
    const spare = edit?.brush.colour && disc(centre(pile, stack.length), "spare", "+", add);
    return { height: stack.length, caption: "", discs: [discs, spare] };
  });
  return shelf(scene, piles, ({ spots }) => places[spots[0]]);
}

/**
 * How many counters a move leaves, if all it does is shrink one heap.
 * @param {Move} move
 */
function leaves({ move }) {
  return Number(move.match(/-> (\d+)$/)?.[1]);
}

/** @param {Scene<Heaps>} scene */
export function heapsFigure(scene) {
  const { diagram, edit, play, lit } = scene;
  const heights = heightsOf(diagram);
  /** @type {(pile: number) => boolean} */
  const isWhole = (pile) => Number(diagram.heaps[pile]) <= TALLEST;
  const piles = diagram.heaps.map((heap, pile) => {
    /** @type {(size: number | bigint) => void} */
    const resize = (size) => edit?.apply({ ...diagram, heaps: diagram.heaps.with(pile, String(size)) });
    const discs = Array.from({ length: heights[pile] }, (_, height) => {
      if (!isWhole(pile) && height === TALLEST / 2) return lettering("⋮", centre(pile, height), "caption");
      const size =
        isWhole(pile) || height < TALLEST / 2 ? BigInt(height) : BigInt(heap) - BigInt(TALLEST - height);
      const moves = play?.moves.filter(({ spots }) => spots.includes(pile)) ?? [];
      const move = moves.find((it) => it.spots.length === 1 && leaves(it) === Number(size));
      const take = moves.length > 0 && (() => (move && isWhole(pile) ? play?.make(move) : play?.pick(pile)));
      const isLit = lit?.spots.includes(pile) && !(size < leaves(lit));
      const button = pressable(`heap ${pile + 1}, leave ${size}`, edit ? () => resize(size) : take);
      return disc(centre(pile, height), classes("piece counter", isLit && "lit"), "", button);
    });
    const add = pressable(`add a counter to heap ${pile + 1}`, () => resize(BigInt(heap) + 1n));
    const spare = edit && disc(centre(pile, heights[pile]), "spare", "+", add);
    return {
      height: heights[pile],
      caption: brief(heap, 8),
      discs: [h("g", { class: "heap" }, discs), spare],
    };
  });
  return shelf(scene, piles, (move) => {
    const pile = move.spots[0];
    const isShrinking = move.spots.length === 1 && isWhole(pile) && leaves(move) >= 0;
    const [x, y] = centre(pile, isShrinking ? leaves(move) : heights[pile] - 1);
    return [x + (move.spots.length > 1 ? ACROSS / 2 : 0), move.spots.length > 1 ? 17 : y];
  });
}
