// The calculator as WebAssembly gives the command's answers. Usage: node wasm.js MODULE UPSTAR

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const [module, upstar] = process.argv.slice(2);
const { memory, room, answer } = (await WebAssembly.instantiate(readFileSync(module))).instance.exports;

function ask(question) {
  const bytes = new TextEncoder().encode(JSON.stringify(question));
  // The memory may grow, so its buffer is taken after each call.
  const view = (length, start = room(length)) => new Uint8Array(memory.buffer, start, length);
  view(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(view(answer())));
}

const native = (...args) => JSON.parse(execFileSync(upstar, [...args, "--json"], { encoding: "utf8" }));

const readme = readFileSync(new URL("../../../README.md", import.meta.url), "utf8");
const [, first] = readme.match(/ eval '([^']+)'/);
for (const expression of [first, "OutcomeClass(Domineering(6, 6))", "Kayles(10^18) + 1/2^70", "Cram(3, 9)"]) {
  const { text } = ask({ ask: "value", expression });
  assert.equal(text, native("eval", expression).text);
  console.log(`${expression} = ${text}`);
}

// These give up on a value that is too dear, which must take no unwinding.
const expression = 'Clobber("xoxo|oxox|xoxo|oxox") + Domineering(9, 9)';
assert.match(ask({ ask: "picture", expression, of: "position", format: "svg" }).content, /^<svg/);
const { move } = ask({ ask: "reply", expression: "Domineering(6, 6)", player: "left" });
assert.equal(move.move, native("solve", "Domineering(6, 6)", "--first", "left").move);
