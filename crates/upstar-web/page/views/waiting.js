// What stands in for an answer: the wait, which can be stopped, or why there is none.

/** @import { Fault } from "../answers.js" */
/** @import { Reply } from "../task.js" */
import { h } from "../vendor/preact.js";
import { button } from "./controls.js";

/** The characters that are shown on either side of an error. */
const AROUND = 40;

/** @type {(stop?: () => void, label?: string) => import("../vendor/preact.js").ComponentChildren} */
export const working = (stop, label = "Stop") =>
  h("span", { class: "working" }, "Working", stop && button(label, stop, { "data-once": true }));

/** @param {Fault} error */
export const sentence = ({ message }) =>
  `${message[0].toUpperCase()}${message.slice(1)}${/[.?]$/.test(message) ? "" : "."}`;

/**
 * A reply's error, if it has one, with its place marked if the text that it is about is given.
 * @param {Reply<unknown> | undefined} reply
 * @param {string} [source]
 */
export function fault(reply, source) {
  if (!reply?.error) return null;
  const { kind, span } = reply.error;
  const place =
    span &&
    source &&
    h("code", null, [
      (span.start > AROUND ? "…" : "") + source.slice(Math.max(span.start - AROUND, 0), span.start),
      h("mark", null, source.slice(span.start, Math.min(span.end, span.start + 2 * AROUND)) || " "),
      source.slice(span.end, span.end + AROUND) + (source.length > span.end + AROUND ? "…" : ""),
    ]);
  return h("div", { class: `fault ${kind}`, role: "alert" }, [
    kind === "limit" && h("strong", null, "That is too large to work out here."),
    h("p", null, sentence(reply.error)),
    place,
    kind === "interrupted" && reply.retry && button("Try again", reply.retry, { "data-once": true }),
  ]);
}

/** @param {Reply<unknown>} reply */
export const unanswered = (reply) => fault(reply) ?? working(reply.stop);
