// Questions that views ask as they draw. One that is no longer asked is cancelled, so a new edit
// stops the work on the one before.

/** @import { Answers } from "./answers.js" */
/** @import { Fields } from "./api.js" */
/** @import { Reply } from "./task.js" */
import { Task } from "./task.js";

const MAX_KEPT = 300;

/** @type {Map<string, Task<any>>} */
const tasks = new Map();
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
  const task = tasks.get(key) ?? new Task(question, fields);
  tasks.set(key, task);
  wanted.add(key);
  return task;
}

/** Cancels what the last drawing did not ask. */
export function settle() {
  for (const [key, task] of tasks) {
    if (wanted.has(key) || (task.answer && tasks.size <= MAX_KEPT)) continue;
    task.cancel();
    tasks.delete(key);
  }
  wanted.clear();
}
