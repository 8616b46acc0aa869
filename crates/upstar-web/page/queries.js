// Questions that views ask as they draw. One that is no longer asked is cancelled, so a new edit
// stops the work on the one before.

/** @import { Answers, Fault, Fields } from "./api.js" */
import { ask } from "./api.js";
import { redraw } from "./redraw.js";

/**
 * With neither an answer nor an error, it is still being worked out.
 * @template T
 * @typedef {{ answer?: T, error?: Fault }} Reply
 */
/**
 * @typedef {object} Query
 * @property {keyof Answers} question
 * @property {Fields} fields
 * @property {AbortController} [running]
 * @property {Reply<unknown>} [reply]
 */

/** Fewer than the server's workers, so that an edit never waits behind a search. */
const MAX_SEARCHES = 3;
const MAX_KEPT = 300;
const QUICK = ["read", "rulesets", "legal"];

/** @type {Map<string, Query>} */
const queries = new Map();
/** @type {Set<string>} */
const wanted = new Set();

/**
 * @template {keyof Answers} Q
 * @param {Q} question
 * @param {Fields} [fields]
 * @returns {Reply<Answers[Q]>}
 */
export function query(question, fields = {}) {
  const key = JSON.stringify([question, fields]);
  const found = queries.get(key) ?? { question, fields };
  queries.set(key, found);
  wanted.add(key);
  return /** @type {Reply<Answers[Q]>} */ (found.reply ?? {});
}

/** Cancels what the last drawing did not ask, and starts what it did. */
export function settle() {
  for (const [key, { running, reply }] of queries) {
    if (wanted.has(key) || (reply?.answer && queries.size <= MAX_KEPT)) continue;
    running?.abort();
    queries.delete(key);
  }
  wanted.clear();
  const open = [...queries.values()].filter((it) => !it.reply);
  let searches = open.filter((it) => it.running && !QUICK.includes(it.question)).length;
  for (const it of open) {
    if (!it.running && (QUICK.includes(it.question) || searches++ < MAX_SEARCHES)) run(it);
  }
}

/** @param {Query} it */
async function run(it) {
  it.running = new AbortController();
  it.reply = await ask(it.question, it.fields, it.running.signal);
  redraw();
}

/** Asks again whatever was interrupted. */
export function retry() {
  for (const [key, { reply }] of queries) {
    if (reply?.error?.kind === "interrupted") queries.delete(key);
  }
  redraw();
}
