// The rules of a game of the user's own, beside its board.

/** @import { Term } from "../answers.js" */
import { table } from "../state/table.js";
import { withRules } from "../terms.js";
import { h } from "../vendor/preact.js";
import { PLAIN_TEXT } from "./controls.js";
import { fault } from "./waiting.js";

/** @param {Term} term */
export const rulesShown = (term) => h("pre", { class: "patterns" }, term.rules);

/** @param {number} index */
export function rulesEditor(index) {
  const { terms, expression, typedIn } = table.now;
  const { error } = table;
  const { rules = "" } = terms[index];
  const field = {
    value: rules,
    rows: Math.max(rules.split("\n").length, 4),
    wrap: "off",
    "aria-label": "Rules",
    "aria-invalid": Boolean(error) && typedIn === index,
    ...PLAIN_TEXT,
    onInput: (/** @type {Event} */ { currentTarget }) => {
      const { value } = /** @type {HTMLTextAreaElement} */ (currentTarget);
      table.typeIn(index, withRules(table.now.terms[index], value));
    },
  };
  return h("div", { class: "patterns" }, [
    h("textarea", /** @type {{}} */ (field)),
    error && typedIn === index
      ? fault(table.reading, expression)
      : h(
          "small",
          null,
          "One rule a line: left, right or both; perhaps mirrored or turned; then BEFORE -> AFTER. " +
            "A cell is . # ? or a letter, and | parts the rows.",
        ),
  ]);
}
