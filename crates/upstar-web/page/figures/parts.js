// What all figures are made of.

/** @import { Marked } from "../api.js" */
/** @import { Cell, Diagram, Look } from "../answers.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { brief } from "../math.js";
import { h } from "../vendor/preact.js";

/**
 * How a figure is shown. With neither `edit` nor `play` it is only looked at.
 * @template D
 * @typedef {object} Scene
 * @property {D} diagram
 * @property {string} label What a screen reader calls it.
 * @property {Look} [look]
 * @property {{ brush: Piece, apply: (diagram: D) => void }} [edit]
 * @property {Playing} [play]
 * @property {boolean} [isNamed] Whether its items have the names that moves use.
 * @property {Marked[]} [marks] Moves to mark, best first.
 * @property {(move: Marked | null) => void} [point] Told which badge the user points at.
 * @property {Diagram | null} [start] The picture that the game began with, whose frame it keeps.
 * @property {Diagram | null} [before] The picture before the last move.
 * @property {Marked | null} [lit] A move to draw attention to.
 * @property {import("../state/pieces.js").Made[]} [played] The moves that were made in it.
 */
/**
 * @typedef {object} Playing
 * @property {Marked[]} moves The moves that are open.
 * @property {boolean} complete Whether they are all listed.
 * @property {number[]} picked
 * @property {Set<number>} offered The items that may be picked next.
 * @property {(spot: number) => void} pick
 * @property {(move: Marked) => void} make
 * @property {(name: string) => void} makeNamed
 */
/** @typedef {Cell & { label: string }} Piece */
/** @typedef {[x: number, y: number]} Place */
/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/** The letter on a piece, so that colour is never the only sign of whose it is. */
export const LETTERS = { blue: "L", red: "R", green: "E" };

/** @type {(...names: (string | false | null | undefined)[]) => string} */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** Whether a key is meant for the browser. @param {KeyboardEvent} event */
export const isChord = ({ altKey, ctrlKey, metaKey }) => altKey || ctrlKey || metaKey;

/**
 * The attributes that make a shape a button, if it has something to do.
 * @param {string} label
 * @param {(() => void) | false | undefined} act
 */
export function pressable(label, act) {
  if (!act) return {};
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if ((event.key !== "Enter" && event.key !== " ") || isChord(event)) return;
    event.preventDefault();
    act();
  };
  return { role: "button", tabindex: 0, "aria-label": label, onClick: act, onKeyDown };
}

/**
 * @param {Pick<Scene<unknown>, "label" | "play"> & { edit?: unknown }} scene
 * @param {Box} box
 * @param {ComponentChildren} body
 * @param {Record<string, unknown>} [attributes]
 */
export function canvas({ label, edit, play }, box, body, attributes) {
  const style = { "--width": box[2], "--ratio": box[2] / box[3] };
  const role = edit || play ? "group" : "img";
  const own = { class: "figure", viewBox: box.join(" "), style, role, "aria-label": label };
  return h("svg", /** @type {{}} */ ({ ...own, ...attributes }), body);
}

/** @type {(text: string | number, place: Place, kind?: string) => ComponentChildren} */
export const lettering = (text, [x, y], kind = "") => h("text", { x, y, class: kind }, text);

/** The most characters of a value on a badge, and on one that is pointed at. */
const [LONGEST, LONGEST_LIT] = [13, 28];

/** @type {(text: string) => number} */
const halfWidth = (text) => (text ? 12 + 2.6 * text.length : 9);

/** @typedef {{ place: Place, move: Marked, text: string, isShared?: boolean, isLit?: boolean }} Badge */

/**
 * Moves that share a place share the badge of the best. The better moves are the first to get room
 * for their values.
 * @param {Marked[]} marks
 * @param {(move: Marked) => Place | undefined} placeOf
 */
function arranged(marks, placeOf) {
  /** @type {Map<string, Badge>} */
  const places = new Map();
  for (const move of marks) {
    const place = placeOf(move);
    const first = places.get(String(place));
    if (first) first.isShared = true;
    else if (place) places.set(String(place), { place, move, text: "" });
  }
  const all = [...places.values()];
  for (const badge of all) {
    const { value = "" } = badge.move;
    const [x, y] = badge.place;
    /** @param {Badge} other */
    const isInTheWay = ({ place, text }) =>
      place !== badge.place &&
      Math.abs(place[1] - y) < 18 &&
      Math.abs(place[0] - x) < halfWidth(text) + halfWidth(value) - 4;
    if (value.length <= LONGEST && !all.some(isInTheWay)) badge.text = value;
  }
  return all;
}

/** @type {(move: Marked) => "wins" | "draws" | "loses"} */
export const resultOf = ({ wins, result }) => (wins ? "wins" : result === "draw" ? "draws" : "loses");

const TICKS = { wins: "l2.5 3l4.5 -6", draws: "m.5 -2h6m-6 4h6", loses: "m1 -2.5l5 5m0 -5l-5 5" };

/**
 * A badge for each move. A value that does not fit appears when the badge is pointed at. In a game,
 * a tap goes through the badge to what is under it.
 * @param {Pick<Scene<unknown>, "marks" | "lit" | "point" | "play">} scene
 * @param {(move: Marked) => Place | undefined} placeOf
 */
export function badges({ marks = [], lit, point, play }, placeOf) {
  /** @param {Badge} badge */
  const draw = ({ place, move, text, isShared, isLit }) => {
    const half = halfWidth(text);
    const shape = { width: 2 * half, height: 18, rx: 9 };
    const attributes = {
      class: classes("badge", resultOf(move), isLit && "lit"),
      transform: `translate(${place})`,
      onPointerEnter: () => point?.(move),
      onPointerLeave: (/** @type {PointerEvent} */ event) => event.pointerType === "touch" || point?.(null),
    };
    return h("g", attributes, [
      isShared && h("rect", { x: 3 - half, y: -6, ...shape }),
      h("rect", { x: -half, y: -9, ...shape }),
      h("path", { d: `M${5.5 - half} 0${TICKS[resultOf(move)]}` }),
      lettering(text, [5, 0.5]),
    ]);
  };
  const place = lit && marks.includes(lit) && placeOf(lit);
  return h("g", { class: classes(play && "untouchable"), "aria-hidden": "true" }, [
    arranged(marks, placeOf).map(draw),
    place && draw({ place, move: lit, text: brief(lit.value ?? "", LONGEST_LIT), isLit: true }),
  ]);
}
