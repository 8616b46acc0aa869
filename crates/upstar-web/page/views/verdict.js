// What the table comes to.

/** @import { Noted, Value } from "../answers.js" */
/** @import { Reply } from "../task.js" */
import { redraw } from "../redraw.js";
import { playIt } from "../state/navigation.js";
import { change, session } from "../state/session.js";
import { table } from "../state/table.js";
import { ADVICE } from "../transport.js";
import { h } from "../vendor/preact.js";
import { button } from "./controls.js";
import { displayed, notesOn, outcomeOf } from "./value.js";
import { fault, working } from "./waiting.js";

/** An old value stays for this many milliseconds: long enough not to flicker, and too short to be misread. */
const LINGER = 300;

/** @type {{ value?: Value, timer?: number }} */
let last = {};

export function forget() {
  clearTimeout(last.timer);
  last = {};
}

/**
 * The value to show for a total that may not have come yet.
 * @param {Reply<Noted<Value>>} total
 */
export function lingering({ answer, error }) {
  if (answer || error || table.error) {
    forget();
    last.value = answer;
  } else if (last.value) {
    last.timer ??= setTimeout(() => {
      forget();
      redraw();
    }, LINGER);
  }
  return last.value;
}

function toggleWhy() {
  change({ why: !session.why });
  requestAnimationFrame(() => document.querySelector(".why")?.scrollIntoView({ block: "nearest" }));
}

/** @type {(total: Reply<Noted<Value>>, shown: Noted<Value> | undefined) => import("../vendor/preact.js").ComponentChildren} */
export function verdict(total, shown) {
  const isWaiting = !total.answer && !total.error && !table.error;
  const isGame = !table.error && table.now.terms.length > 0 && shown?.outcome !== null;
  return h("section", { class: "panel verdict", "aria-label": "Value", "aria-busy": isWaiting }, [
    h(
      "h2",
      null,
      session.misere ? "Outcome in misère play" : table.now.terms.length > 1 ? "Value of the sum" : "Value",
    ),
    h("div", { class: "total", "aria-live": "polite" }, [
      shown && [displayed(shown), outcomeOf(shown), notesOn(shown)],
      isWaiting && !shown && working(total.stop),
      fault(total),
      total.error?.kind === "limit" && h("small", null, ADVICE),
    ]),
    h("div", { class: "row" }, [
      button("Why?", toggleWhy, { "aria-expanded": session.why, disabled: Boolean(total.error) }),
      button("Play it", playIt, { class: "primary", disabled: !isGame }),
    ]),
  ]);
}
