// Boards and strips.

/** @import { Cell, Look, Move } from "../answers.js" */
/** @import { Grid } from "../api.js" */
/** @import { Place, Scene } from "./parts.js" */
import { h } from "../vendor/preact.js";
import { badges, canvas, classes, isChord, LETTERS, lettering, pressable } from "./parts.js";

const SIDE = 56;
const HALF = SIDE / 2;
const HEXAGON = "M0 -32l28 16v32l-28 16l-28 -16v-32z";
const EMPTY = { text: "." };

/** @type {Record<string, string>} */
const ARROWS = { blue: "→", red: "←" };

/** @type {(column: number) => string} */
const columnName = (column) =>
  (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(97 + (column % 26));

/** @type {(grid: Grid, rows: number, columns: number, look?: Look) => Grid} */
export function resized(grid, rows, columns, look) {
  const added = look?.growsUp ? rows - grid.cells.length / grid.columns : 0;
  const cells = Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns) - added, index % columns];
    return (column < grid.columns && grid.cells[row * grid.columns + column]) || EMPTY;
  });
  return { ...grid, columns, cells };
}

/**
 * What a click leaves on a cell. A second click clears it, except that a herd grows. A piece that no brush
 * could put back is part of the rules, and stays.
 * @type {(cell: Cell, brush: Cell, look?: Look) => Cell}
 */
function painted(cell, brush, look) {
  const isFixed = look?.style !== "patterns" && !look?.brushes.some(({ colour }) => colour === cell.colour);
  if (cell.colour && isFixed) return cell;
  if (look?.style === "herds" && brush.colour && cell.colour === brush.colour) {
    return { ...cell, text: String(Number(cell.text) + 1) };
  }
  return cell.text === brush.text && cell.colour === brush.colour
    ? EMPTY
    : { text: brush.text, colour: brush.colour };
}

/** @type {(cell: Cell, style?: Look["style"]) => import("../vendor/preact.js").ComponentChildren} */
function piece({ text, colour }, style) {
  if (!colour) return null;
  const shape =
    style === "tiles" ? h("rect", { x: -11, y: -22, width: 22, height: 44, rx: 4 }) : h("circle", { r: 19 });
  /** @type {Record<string, string>} */
  const letters = {
    herds: text,
    arrows: ARROWS[colour],
    lettered: text === "x" ? "" : text.toUpperCase(),
    patterns: text.toUpperCase(),
  };
  const letter = letters[style ?? ""] ?? LETTERS[colour];
  return h("g", { class: `piece ${colour}` }, shape, letter && lettering(letter, [0, 1]));
}

/**
 * The arrow keys move between cells, of which only one is a tab stop.
 * @type {(columns: number) => (event: KeyboardEvent) => void}
 */
const roam = (columns) => (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step || isChord(event)) return;
  event.preventDefault();
  const cells = [.../** @type {Element} */ (event.currentTarget).querySelectorAll(".cell")];
  const next = cells[cells.indexOf(/** @type {Element} */ (event.target)) + step];
  if (next instanceof SVGElement) next.focus();
};

/** @param {Scene<Grid>} scene */
export function gridFigure(scene) {
  const { diagram, look, edit, play, lit, isNamed, played = [] } = scene;
  const { cells, columns, strip, hexagonal } = diagram;
  const rows = cells.length / columns || 0;
  const pitch = hexagonal ? 48 : SIDE;
  /** @type {(index: number) => Place} */
  const centre = (index) => {
    const row = Math.floor(index / columns);
    return [(index % columns) * SIDE + HALF + (hexagonal ? row * HALF : 0), row * pitch + HALF];
  };
  /** @type {(spots: number[]) => Place} */
  const between = ([a, b]) => [(centre(a)[0] + centre(b)[0]) / 2, (centre(a)[1] + centre(b)[1]) / 2];
  /** @type {(move: Move) => Place | undefined} */
  const placeOf = ({ spots }) => {
    if (spots.length === 2 && [1, columns].includes(Math.abs(spots[0] - spots[1]))) return between(spots);
    return spots.length > 0 ? centre(spots[spots.length > 1 ? 1 : 0]) : undefined;
  };
  /** @type {(index: number) => string} */
  const nameOf = (index) =>
    strip ? `${index + 1}` : columnName(index % columns) + (Math.floor(index / columns) + 1);
  /** @type {(spots: number[], attributes: {}) => import("../vendor/preact.js").ComponentChildren} */
  const domino = (spots, attributes) => {
    const [width, height] = centre(spots[0])[1] === centre(spots[1])[1] ? [100, 44] : [44, 100];
    const [x, y] = between(spots);
    return h("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 9, ...attributes });
  };

  const hasDominoes = look?.style === "dominoes";
  const laid = hasDominoes ? played : [];
  const squares = cells.map((cell, index) => {
    const apply = () =>
      edit?.apply({ ...diagram, cells: cells.with(index, painted(cell, edit.brush, look)) });
    const content = cell.colour ? `${cell.colour} ${cell.text}` : cell.text === "#" ? "blocked" : "empty";
    const kind = classes(
      "cell",
      cell.text === "#" && !laid.some(({ spots }) => spots.includes(index)) && "blocked",
      play?.offered.has(index) && (!hasDominoes || play.picked.length > 0) && "offered",
      play?.picked.includes(index) && "picked",
      lit?.spots.includes(index) && "lit",
    );
    const button = pressable(`${nameOf(index)}, ${content}`, edit ? apply : play && (() => play.pick(index)));
    const stop = button.role && { tabindex: index === 0 ? 0 : -1 };
    return h("g", { class: kind, transform: `translate(${centre(index)})`, ...button, ...stop }, [
      hexagonal
        ? h("path", { class: "square", d: HEXAGON, transform: "scale(0.94)" })
        : h("rect", {
            class: "square",
            x: 1.5 - HALF,
            y: 1.5 - HALF,
            width: SIDE - 3,
            height: SIDE - 3,
            rx: 6,
          }),
      piece(cell, look?.style),
    ]);
  });
  // A domino is also placed by one click, on the line between its cells.
  const slots = (hasDominoes && play ? play.moves : []).map((move) => {
    const [cx, cy] = between(move.spots);
    return h("g", { class: "slot", onClick: () => play?.make(move) }, [
      domino(move.spots, { class: "ghost" }),
      h("circle", { class: "reach", cx, cy, r: 19 }),
      h("circle", { class: "dot", cx, cy, r: 5 }),
    ]);
  });
  const names = isNamed && [
    Array.from({ length: columns }, (_, c) =>
      lettering(strip ? c + 1 : columnName(c), [centre(c)[0], -11], "name"),
    ),
    Array.from({ length: strip ? 0 : rows }, (_, r) => {
      const [x, y] = centre(r * columns);
      return lettering(r + 1, [x - HALF - 11, y], "name");
    }),
  ];
  const margin = isNamed ? 22 : 6;
  const width = columns * SIDE + (hexagonal ? Math.max(rows - 1, 0) * HALF : 0);
  const body = [
    names,
    squares,
    laid.map(({ spots, colour }) =>
      h(
        "g",
        { class: `piece laid ${colour}` },
        domino(spots, {}),
        lettering(LETTERS[colour], between(spots)),
      ),
    ),
    slots,
    badges(scene, placeOf),
  ];
  const height = Math.max(rows - 1, 0) * pitch + SIDE;
  return canvas(scene, [-margin, -margin, width + 2 * margin, height + margin + 6], body, {
    onKeyDown: roam(columns),
  });
}
