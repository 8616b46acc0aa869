// A piece of cake.

/** @import { Move } from "../answers.js" */
/** @import { Cake } from "../api.js" */
/** @import { Place, Scene } from "./parts.js" */
import { brief } from "../math.js";
import { h } from "../vendor/preact.js";
import { badges, canvas, classes, lettering, pressable } from "./parts.js";

const SIDE = 44;
/** A cake with a longer side is drawn plain. */
const LONGEST = 30;

/** @param {Cake} cake */
export const isPlain = ({ sides }) => sides.some((side) => Number(side) > LONGEST);

/**
 * The height and width of a plain cake, in proportion as far as a screen allows.
 * @param {Cake} cake
 */
function outline({ sides }) {
  const lengths = sides.map(BigInt);
  const longest = lengths.reduce((a, b) => (a - b > 0n ? a : b));
  return lengths.map((length) => Math.max(Number((length * BigInt(6 * SIDE)) / longest), SIDE / 2));
}

/** @param {Scene<Cake>} scene */
export function cakeFigure(scene) {
  const { diagram, play, lit } = scene;
  const sides = diagram.sides.map(Number);
  const plain = isPlain(diagram);
  const [height, width] = plain ? outline(diagram) : sides.map((side) => side * SIDE);

  /**
   * Which side a move cuts, and the length of the first piece. A strip is eaten along its middle.
   * @param {Move} move
   */
  const cutOf = ({ move }) => {
    const [, strip, number] = move.match(/eat (row|column) (\d+)/) ?? [];
    if (strip) return { side: strip === "row" ? 0 : 1, length: Number(number) - 0.5 };
    const piece = (move.match(/into (?:\d+ of )?(\d+)x(\d+)/) ?? []).slice(1).map(Number);
    const side = piece[0] === sides[0] ? 1 : 0;
    return { side, length: piece[side] };
  };
  const lines = (plain ? [] : sides).flatMap((total, side) =>
    Array.from({ length: Math.max(2 * total - 1, 0) }, (_, index) => {
      const length = (index + 1) / 2;
      /** @type {(move: Move) => boolean} */
      const isHere = (move) =>
        cutOf(move).side === side && [length, total - length].includes(cutOf(move).length);
      const move = play?.moves.find(isHere);
      if (!move && !(lit && isHere(lit)) && !Number.isInteger(length)) return null;
      const d = side === 0 ? `M0 ${length * SIDE}H${width}` : `M${length * SIDE} 0V${height}`;
      const button = pressable(move?.move ?? "", move && (() => play?.make(move)));
      return h("g", { class: classes("cut", move && "offered", lit && isHere(lit) && "lit"), ...button }, [
        h("path", { class: "reach", d }),
        h("path", { class: "line", d }),
      ]);
    }),
  );
  /** @type {(move: Move) => Place | undefined} */
  const placeOf = (move) => {
    const { side, length } = cutOf(move);
    if (plain) return [width / 2, height / 2];
    return side === 0 ? [width / 2, length * SIDE] : [length * SIDE, height / 2 + (length % 2 ? -11 : 11)];
  };
  const size = diagram.sides.map((side) => brief(side, 10)).join(" × ");
  const body = [
    h("rect", { class: "cake", width, height, rx: 6 }),
    lines,
    lettering(size, [width / 2, height + 16], "caption"),
    badges(scene, placeOf),
  ];
  return canvas(scene, [-24, -6, width + 48, height + 34], body);
}
