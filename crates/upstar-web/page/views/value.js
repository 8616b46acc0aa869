// A value, and who wins.

/** @import { Value } from "../answers.js" */
import { math } from "../math.js";
import { h } from "../vendor/preact.js";

const OUTCOMES = {
  L: ["Left wins", ", whoever starts."],
  R: ["Right wins", ", whoever starts."],
  N: ["The first player wins", "."],
  P: ["The second player wins", "."],
  D: ["It is a draw", ", whoever starts."],
  NHat: ["Left wins", " by starting. Otherwise it is a draw."],
  NCheck: ["Right wins", " by starting. Otherwise it is a draw."],
  PHat: ["Left wins", " if Right starts. Otherwise it is a draw."],
  PCheck: ["Right wins", " if Left starts. Otherwise it is a draw."],
};

/** @param {Value} value */
export function outcomeOf({ outcome }) {
  if (!outcome) return null;
  const [winner, rest] = OUTCOMES[outcome];
  return h("p", { class: `outcome outcome-${outcome}` }, h("strong", null, winner), rest);
}

/**
 * A value in type as large as its length allows.
 * @param {Value} value
 */
export function displayed({ unicode }) {
  const size = unicode.length > 90 ? "long" : unicode.length > 18 ? "medium" : "short";
  return [
    h("div", { class: `display ${size}`, tabindex: size === "long" ? 0 : undefined }, math(unicode)),
    unicode.endsWith("...") &&
      h("small", null, "This is only its start. The command upstar eval writes all of it."),
  ];
}

/** @type {(answer: { notes?: string[] } | undefined) => import("../vendor/preact.js").ComponentChildren} */
export const notesOn = (answer) =>
  answer?.notes?.map((note) => h("span", { class: "note" }, `Note: ${note}`));
