// The picture of any term.

/** @import { Diagram, Term } from "../answers.js" */
/** @import { Scene } from "./parts.js" */
import { brief } from "../math.js";
import { h } from "../vendor/preact.js";
import { cakeFigure } from "./cake.js";
import { graphFigure } from "./graph.js";
import { GraphEditor } from "./graph-editor.js";
import { gridFigure } from "./grid.js";
import { infiniteFigure } from "./infinite.js";
import { heapsFigure, stacksFigure } from "./piles.js";

/**
 * @param {Term} term
 * @param {Omit<Scene<Diagram>, "diagram" | "label" | "look">} [options]
 */
export function figure({ expression, look, diagram }, options = {}) {
  const scene = {
    isNamed: Boolean(options.edit || options.play),
    ...options,
    look,
    label: `${look?.title ?? "game"} position`,
  };
  switch (diagram?.kind) {
    case "grid":
      return gridFigure({ ...scene, diagram });
    case "stacks":
      return stacksFigure({ ...scene, diagram });
    case "heaps":
      return heapsFigure({ ...scene, diagram });
    case "infinite":
      return infiniteFigure({ ...scene, diagram });
    case "cake":
      return cakeFigure({ ...scene, diagram });
    case "graph":
      return scene.edit ? h(GraphEditor, { ...scene, diagram }) : graphFigure({ ...scene, diagram });
    default:
      return h(
        "div",
        { class: "written" },
        h("code", null, brief(expression, 400)),
        look && h("small", null, "Too large to draw"),
      );
  }
}
