// The way to the engine of the static site: WebAssembly, in workers. Nothing can interrupt a worker, so one
// that is stopped or reaches a limit is replaced.

import { MEMORY, SECONDS, THOUGHT } from "./limits.js";
import { painted } from "./png.js";

/** What a user can do about a limit. */
export const ADVICE = "Make it smaller, or install upstar, whose limits can be raised.";

/** The most memory that an idle worker may hold. It can give none back. */
const MAX_IDLE = 192 << 20;

/** The last to answer is the first to be asked, because it remembers what it searched. @type {Worker[]} */
const idle = [];
/** @type {ReturnType<typeof compile> | undefined} */
let compiling;

/** @returns {Promise<{ module: WebAssembly.Module, script: string }>} */
async function compile() {
  const loader = new Worker("loader.js");
  const { module, source } = await new Promise((resolve, reject) => {
    loader.onerror = () => reject(new Error("its loader did not start"));
    loader.onmessage = ({ data }) => (data.module ? resolve(data) : reject(new Error(data.failure)));
  }).finally(() => loader.terminate());
  // Only now, so that it takes the files from the browser's cache. Without HTTPS there is no service worker.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  // Workers start from memory, since Firefox's service worker may not answer while others are busy.
  return { module, script: URL.createObjectURL(source) };
}

function engine() {
  compiling ??= compile().catch((error) => {
    compiling = undefined;
    throw new Error(`the engine could not be loaded: ${error.message}`);
  });
  return compiling;
}

/** @type {(question: {}, seconds: number, signal: AbortSignal) => Promise<any>} */
async function work(question, seconds, signal) {
  const { module, script } = await engine();
  signal.throwIfAborted();
  const worker = idle.pop() ?? new Worker(script);
  let [timer, isReady] = [0, false];
  try {
    return await new Promise((resolve, reject) => {
      const error = { kind: "limit", message: `the time limit of ${seconds} s was reached` };
      timer = setTimeout(() => resolve({ error }), seconds * 1000);
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = () => reject(new Error("the engine could not be started"));
      worker.onmessage = ({ data: { answer, held } }) => {
        isReady = held <= MAX_IDLE;
        resolve(answer);
      };
      worker.postMessage({ module, question, limit: MEMORY });
    });
  } finally {
    clearTimeout(timer);
    if (isReady) idle.push(worker);
    else worker.terminate();
  }
}

/**
 * The engine's answer. It throws if there is none, or if `signal` is aborted.
 * @param {{ ask: string, question: { ask: string, format?: string } }} request A question within its convention.
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function send(request, signal) {
  const { question } = request;
  /** @param {{}} fields */
  const changed = (fields) => work({ ...request, question: { ...question, ...fields } }, SECONDS, signal);
  if (question.ask === "reply") {
    const answer = await work(request, THOUGHT, signal);
    return answer.error?.kind === "limit" ? changed({ ask: "guess" }) : answer;
  }
  if (question.format === "png") {
    const answer = await changed({ format: "svg" });
    return answer.error ? answer : { content: await painted(answer.content) };
  }
  return work(request, SECONDS, signal);
}
