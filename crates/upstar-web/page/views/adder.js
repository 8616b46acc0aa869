// Adding a game to the table.

/** @import { Entry } from "../answers.js" */
import { classes } from "../figures/parts.js";
import { focusOn } from "../focus.js";
import { query } from "../queries.js";
import { change } from "../state/session.js";
import { table } from "../state/table.js";
import { h } from "../vendor/preact.js";
import { button, icon } from "./controls.js";
import { fault } from "./waiting.js";

const FAVOURITES = ["Hackenbush", "Domineering", "Nim", "CheckerStacks", "Rewrite"];
const MENU = "rulesets";

/** @param {Entry} ruleset */
function add({ start }) {
  document.getElementById(MENU)?.hidePopover();
  if (table.now.isRead) focusOn(`game ${table.now.terms.length}`);
  table.add(start);
  change({ brushes: {} });
}

export function adder() {
  const reply = query("rulesets");
  const rulesets = reply.answer?.rulesets ?? [];
  const entries = rulesets
    .toSorted((a, b) => a.title.localeCompare(b.title))
    .map((it) =>
      button([h("strong", null, it.title), h("small", null, it.summary)], () => add(it), {
        "aria-label": it.title,
      }),
    );
  const favourites = FAVOURITES.flatMap((name) => rulesets.filter((it) => it.name === name));
  const isEmpty = !table.now.expression.trim();
  return h(
    "div",
    { class: classes("adder", isEmpty && "alone"), role: "group", "aria-label": "Add a game" },
    [
      h("span", null, isEmpty ? "Put a game on the table" : "Add a game"),
      favourites.map((it) =>
        button([icon("plus"), it.title], () => add(it), { class: "favourite", "data-once": true }),
      ),
      reply.answer && h("button", { type: "button", popovertarget: MENU }, "More…"),
      isEmpty && fault(reply),
      h(
        "div",
        { id: MENU, class: "menu", popover: "auto", role: "group", "aria-label": "All rulesets" },
        entries,
      ),
    ],
  );
}
