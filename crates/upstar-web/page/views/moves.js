// A list of moves. Pointing at one shows it on the picture.

/** @import { Marked } from "../api.js" */
import { classes, resultOf } from "../figures/parts.js";
import { brief, math } from "../math.js";
import { change } from "../state/session.js";
import { h } from "../vendor/preact.js";
import { button, icon } from "./controls.js";

export const MOST_SHOWN = 200;

/** A move's name within its own game. @type {(move: Marked) => string} */
export const nameOf = ({ move }) => move.replace(/^game \d+: /, "").replace(" -> ", " → ");

/** @type {(move: Marked) => string} */
const numberOf = ({ move }) => move.match(/^game (\d+): /)?.[1] ?? "";

/** @type {(move: Marked | null) => void} */
export const pointAt = (pointed) => change({ pointed });

/**
 * @param {Marked[]} moves
 * @param {(move: Marked) => void} make
 * @param {(move: Marked) => string} [gameOf] What its game is called, if that is to be shown.
 */
export function moveList(moves, make, gameOf = numberOf) {
  const rows = moves.slice(0, MOST_SHOWN).map((move) => {
    const [point, leave] = [move, null].map((it) => () => pointAt(it));
    const [game, name] = [gameOf(move), nameOf(move)];
    const result = resultOf(move);
    const isRanked = move.value !== undefined;
    const content = [
      isRanked &&
        h("span", { class: `result ${result}` }, icon(result), h("span", { class: "unseen" }, result)),
      game && h("span", { class: "ordinal" }, h("span", { class: "unseen" }, "game "), game),
      h(
        "span",
        { class: "move" },
        name.split(/(\S+-\S+)/).map((words, at) => (at % 2 ? h("span", { class: "run" }, words) : words)),
      ),
      isRanked && math(brief(move.value ?? "", 60)),
    ];
    const act = () => {
      leave();
      make(move);
    };
    const events = { onPointerEnter: point, onFocus: point, onPointerLeave: leave, onBlur: leave };
    return h(
      "li",
      null,
      button(content, act, { class: classes(isRanked && result), "data-once": true, ...events }),
    );
  });
  const rest = moves.length - MOST_SHOWN;
  return h("ul", { class: "moves" }, rows, rest > 0 && h("li", { class: "muted" }, `and ${rest} more`));
}
