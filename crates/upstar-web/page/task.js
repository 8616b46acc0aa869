// A question that is being answered. Whatever the user waits for is one, so all of it can be stopped.

/** @import { Answers, Fault } from "./answers.js" */
/** @import { Fields } from "./api.js" */
import { ask } from "./api.js";
import { redraw } from "./redraw.js";

/**
 * With neither an answer nor an error, it is still being worked out.
 * @template T
 * @typedef {{ answer?: T, error?: Fault, stop?: () => void, retry?: () => void }} Reply
 */

/** @template {keyof Answers} Q */
export class Task {
  /** @type {Answers[Q] | undefined} */
  answer;
  /** @type {Fault | undefined} */
  error;
  #control = new AbortController();

  /**
   * @param {Q} question
   * @param {Fields} fields
   * @param {(answer: Answers[Q]) => void} [use] Called with the answer, unless the task was cancelled.
   */
  constructor(question, fields, use) {
    this.retry = async () => {
      this.cancel();
      this.#control = new AbortController();
      const { signal } = this.#control;
      if (this.error) redraw();
      this.error = undefined;
      const reply = await ask(question, fields, signal);
      if (signal.aborted) return;
      Object.assign(this, reply);
      if (reply.answer) use?.(reply.answer);
      redraw();
    };
    this.retry();
  }

  /** Ends it, because nobody wants the answer. */
  cancel() {
    this.#control.abort();
  }

  /** Ends it at the user's wish. */
  stop = () => {
    if (this.answer || this.error) return;
    this.cancel();
    this.error = { kind: "interrupted", message: "stopped" };
    redraw();
  };
}
