// A set that a teacher saved: opening its file, choosing one's own paper, and handing the answers in.

/** @import { Answers } from "../answers.js" */
/** @import { SavedClass } from "../state/practice.js" */
import { answersFile, openPaper, openSaved, owner, practice, turnTo } from "../state/practice.js";
import { h } from "../vendor/preact.js";
import { button, panel } from "./controls.js";
import { download } from "./share.js";

export function fileOpener() {
  /** @param {Event} event */
  const onChange = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const text = await input.files?.[0]?.text();
    // The same file may be chosen again.
    input.value = "";
    if (text !== undefined) openSaved(text);
  };
  const attributes = { type: "file", accept: ".json", hidden: true, onChange };
  const choose = () => /** @type {HTMLElement} */ (document.querySelector(".practice [type=file]")).click();
  return [button("Open a saved set", choose), h("input", /** @type {{}} */ (attributes))];
}

/** @param {SavedClass} set */
export function paperChooser(set) {
  const names = set.papers.map(({ student }, place) => button(String(student), () => openPaper(set, place)));
  return panel("Whose paper is yours?", h("div", { class: "row" }, names));
}

/** @param {Answers["set"]} set */
export function handIn(set) {
  const student = owner();
  /** @param {Event} event */
  const onInput = (event) => {
    const { isHinted, isSolved } = practice;
    turnTo({ isHinted, isSolved, name: /** @type {HTMLInputElement} */ (event.currentTarget).value });
  };
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    download(`answers of ${student ?? practice.name.trim()}.csv`, answersFile(set), "text/csv");
  };
  const field = {
    "aria-label": "Your name",
    placeholder: "Your name",
    required: true,
    value: practice.name,
    onInput,
  };
  return h("form", { class: "row hand-in", onSubmit }, [
    h("strong", null, set.title ?? "A saved set"),
    student ? h("span", null, student) : h("input", /** @type {{}} */ (field)),
    h("button", null, "Download my answers"),
  ]);
}
