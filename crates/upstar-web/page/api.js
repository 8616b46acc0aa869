// The page's only way to the engine. docs/workbench.md describes the questions and their answers,
// whose types are in answers.d.ts. transport.js carries them, to a server or to WebAssembly.

import { queued } from "./queue.js";
import { send } from "./transport.js";

/** @import { Answers, Diagram, Fault, Move, Play, RankedMove } from "./answers.js" */
/** @typedef {Extract<Diagram, { kind: "grid" }>} Grid */
/** @typedef {Extract<Diagram, { kind: "graph" }>} Graph */
/** @typedef {Extract<Diagram, { kind: "stacks" }>} Stacks */
/** @typedef {Extract<Diagram, { kind: "heaps" }>} Heaps */
/** @typedef {Extract<Diagram, { kind: "cake" }>} Cake */
/** @typedef {Extract<Diagram, { kind: "infinite" }>} Infinite */
/** @typedef {Move & Partial<RankedMove>} Marked A move, with what it is worth if that has been asked. */
/** @typedef {Record<string, string | number | boolean | undefined | string[] | number[]> & { convention?: Play }} Fields */

/**
 * The convention of a table or a game, which storage and links keep as a switch.
 * @param {{ misere?: boolean }} rules
 * @returns {Play}
 */
export const conventionOf = ({ misere }) => (misere ? "misere" : "normal");

/** The most bytes that the server takes in a request. */
const MAX_REQUEST = 256 << 10;

/**
 * Asks the engine, in the `convention` that the fields name. Aborting `signal` stops the computation.
 * @template {keyof Answers} Q
 * @param {Q} question
 * @param {Fields} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ answer?: Answers[Q], error?: Fault }>}
 */
export async function ask(question, { convention = "normal", ...fields }, signal) {
  const plain = { ask: question, ...fields };
  const body = { ask: convention, question: plain };
  if (new Blob([JSON.stringify(body)]).size > MAX_REQUEST) {
    return { error: { kind: "limit", message: `the size limit of ${MAX_REQUEST >> 10} KB was reached` } };
  }
  try {
    const answer = await queued((own) => send(body, own), signal);
    return answer.error ? { error: answer.error } : { answer };
  } catch (error) {
    return { error: { kind: "interrupted", message: /** @type {Error} */ (error).message } };
  }
}
