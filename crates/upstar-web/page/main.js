// Starts the page, and ties it to the browser's address and keys.

import { keepingFocus } from "./focus.js";
import { settle } from "./queries.js";
import { drawWith } from "./redraw.js";
import { restore, save, session } from "./state/session.js";
import { table } from "./state/table.js";
import { render } from "./vendor/preact.js";
import { app } from "./views/app.js";

/** Browsers refuse to change the address more often than about once in this many milliseconds. */
const SAVE_INTERVAL = 350;

let isSaveDue = false;
let wasJustSaved = false;

function saveSoon() {
  isSaveDue = wasJustSaved;
  if (wasJustSaved || !save()) return;
  wasJustSaved = true;
  setTimeout(() => {
    wasJustSaved = false;
    if (isSaveDue) saveSoon();
  }, SAVE_INTERVAL);
}

addEventListener("popstate", restore);

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  const isUndo = key === "z" && !event.shiftKey;
  if (session.view === "table") {
    event.preventDefault();
    if (isUndo) table.undo();
    else table.redo();
  } else if (isUndo) {
    session.match?.takeBack();
  }
});

restore();
table.past = [];
drawWith(() => {
  keepingFocus(() => render(app(), /** @type {HTMLElement} */ (document.getElementById("app"))));
  settle();
  saveSoon();
});
