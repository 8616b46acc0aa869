// Saving a picture, and copying the link.

/** @import { Fault } from "../api.js" */
import { ask } from "../api.js";
import { link } from "../state/session.js";
import { Component, h } from "../vendor/preact.js";
import { button, choice, fault, panel, working } from "./controls.js";

/** Each format's name on the page, and the type of its file. */
const FORMATS = { svg: ["SVG", "image/svg+xml"], png: ["PNG", "image/png"], tikz: ["TikZ", "text/plain"] };
/** @type {[string, string][]} */
const SUBJECTS = [
  ["position", "Position"],
  ["thermograph", "Thermograph"],
  ["tree", "Tree"],
];

/** @extends {Component<{ expression: string }, { of: string, error?: Fault, note?: {} }>} */
export class Export extends Component {
  /** @type {{ of: string, error?: Fault, note?: {} }} */
  state = { of: "position" };

  /** @param {{ expression: string }} before */
  componentDidUpdate(before) {
    if (before.expression !== this.props.expression) this.setState({ error: undefined, note: undefined });
  }

  /** @type {(format: string, type: string) => Promise<void>} */
  async #save(format, type) {
    const { of } = this.state;
    this.setState({ error: undefined, note: working() });
    const { answer, error } = await ask("picture", { expression: this.props.expression, of, format });
    this.setState({ error, note: undefined });
    if (!answer) return;
    const bytes =
      format === "png" ? Uint8Array.from(atob(answer.content), (byte) => byte.charCodeAt(0)) : answer.content;
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(document.createElement("a"), { href, download: `${of}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async #copyLink() {
    try {
      await navigator.clipboard.writeText(new URL(link(), location.href).href);
      this.setState({ note: "The link is copied." });
    } catch {
      this.setState({ note: "The browser did not allow that. The link is in the address bar." });
    }
  }

  render() {
    const { of, error, note } = this.state;
    return panel(
      "Export",
      choice("What to export", SUBJECTS, of, (subject) => this.setState({ of: subject })),
      h("div", { class: "row" }, [
        Object.entries(FORMATS).map(([format, [name, type]]) => button(name, () => this.#save(format, type))),
        button("Copy link", () => this.#copyLink()),
      ]),
      error && fault(error),
      h("small", { role: "status" }, note),
    );
  }
}
