// The frame around the views.

/** @import { View } from "../link.js" */
import { go, session } from "../state/session.js";
import { h } from "../vendor/preact.js";
import { button } from "./controls.js";
import { galleryView } from "./gallery.js";
import { playView } from "./play.js";
import { tableView } from "./table.js";
import { worksheetView } from "./worksheet.js";

const VIEWS = { gallery: galleryView, table: tableView, play: playView, worksheet: worksheetView };

export function app() {
  const tabs = /** @type {View[]} */ (Object.keys(VIEWS)).map((view) =>
    button(view[0].toUpperCase() + view.slice(1), () => go(view), {
      "aria-current": view === session.view ? "page" : undefined,
    }),
  );
  return h("div", null, [
    h("header", { class: "masthead" }, [
      h(
        "span",
        { class: "brand" },
        h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }),
        h("span", null, "upstar"),
      ),
      h("nav", { "aria-label": "Views" }, tabs),
    ]),
    h("main", { key: session.view }, [
      session.notice && h("p", { class: "fault", role: "alert" }, session.notice),
      VIEWS[session.view](),
    ]),
  ]);
}
