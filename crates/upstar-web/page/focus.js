// A move or an edit often removes the very thing that has the keyboard's focus.

/** Where the focus goes then, best first. */
const HAVENS = ['.card [tabindex="0"]', ".card .moves button", ".bar .primary", ".adder button"];

let isLost = false;

addEventListener("pointerdown", () => {
  isLost = false;
});

/**
 * Draws, and puts the focus back near the picture if it was lost, as soon as there is a place for it.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const hadFocus = isLost || document.querySelector("main :focus-visible") !== null;
  draw();
  isLost = hadFocus && document.activeElement === document.body;
  if (!isLost) return;
  const haven = HAVENS.map((selector) => document.querySelector(selector)).find(Boolean);
  if (haven instanceof HTMLElement || haven instanceof SVGElement) haven.focus();
}
