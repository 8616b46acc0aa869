// One game of the sum, on a card of its own.

/** @import { Move, Term } from "../answers.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { classes } from "../figures/parts.js";
import { query } from "../queries.js";
import { isOnEdges } from "../sketch.js";
import { h } from "../vendor/preact.js";
import { rulesShown } from "./rules.js";

/**
 * Whether a move is made in this term. The last term stands for any that are beyond it.
 * @type {(terms: Term[], index: number) => (move: Move | null | undefined) => move is Move}
 */
export const isIn = (terms, index) => /** @returns {move is Move} */ (move) =>
  Boolean(move) && Math.min(move?.term ?? 0, terms.length - 1) === index;

/**
 * @param {Term[]} terms
 * @param {number} index
 * @param {{ label?: string | false, actions?: ComponentChildren, above?: ComponentChildren, beside?: ComponentChildren, figure: ComponentChildren, below?: ComponentChildren }} parts
 */
export function card(
  terms,
  index,
  { label = terms.length > 1 && String(index + 1), actions, above, beside, figure, below },
) {
  const { expression, ruleset, diagram, look, impartial } = terms[index];
  const isNegative = Boolean(ruleset) && expression.startsWith("-");
  const title = `${isNegative ? "−" : ""}${look?.title ?? "Game"}`;
  const catalogue = query("rulesets");
  // Were it drawn before its rules came, they would push its picture down.
  if (!catalogue.answer && !catalogue.error) return null;
  const rules = catalogue.answer?.rulesets.find(({ name }) => name === ruleset)?.summary;
  const notes = [
    terms.findIndex((term) => term.ruleset === ruleset) === index && rules,
    isNegative && "Here Left and Right swap roles.",
    diagram?.kind === "graph" &&
      diagram.played !== "arrows" &&
      !isOnEdges(diagram) &&
      look?.brushes.length !== 0 &&
      "A dashed vertex is still empty, and only its player may colour it.",
    impartial && "Here both players have the moves of both.",
  ];
  const patterns = beside || (terms[index].rules !== undefined && rulesShown(terms[index]));
  const stage = h("div", { class: "stage" }, figure);
  // Its width depends on nothing that an edit can change, so that its controls stay where they are.
  const isWide =
    Boolean(patterns) || diagram?.kind === "graph" || (diagram?.kind === "grid" && diagram.strip);
  const attributes = {
    class: classes("card", isWide && "wide", diagram?.kind === "cake" && terms.length > 1 && "slice"),
    "aria-label": `Game ${label || 1}: ${title}`,
    "data-region": `game ${index}`,
    tabindex: -1,
  };
  return h("section", { key: index, ...attributes }, [
    h(
      "header",
      null,
      h("h2", null, label && h("span", { class: "ordinal" }, label), h("span", { class: "title" }, title)),
      actions,
    ),
    h("p", { class: "rules" }, notes.filter(Boolean).join(" ")),
    above,
    patterns ? h("div", { class: "beside" }, stage, patterns) : stage,
    below,
  ]);
}
