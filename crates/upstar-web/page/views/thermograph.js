// A thermograph, with Left's side on the left as in the books.

/** @import { Corner, Thermograph } from "../answers.js" */
import { lettering } from "../figures/parts.js";
import { brief, math } from "../math.js";
import { h } from "../vendor/preact.js";

const WIDTH = 300;
const HEIGHT = 130;
const MARGIN = 40;

/**
 * Those corners whose labels have room, in order of importance.
 * @type {(corners: Corner[], place: (corner: Corner) => number, room: number) => Corner[]}
 */
function spaced(corners, place, room) {
  /** @type {Corner[]} */
  const kept = [];
  for (const corner of corners) {
    if (kept.every((other) => Math.abs(place(other) - place(corner)) >= room)) kept.push(corner);
  }
  return kept;
}

/** @param {Thermograph} graph */
export function thermograph({ mast, left, right }) {
  const [high, low] = [left[0].x, right[0].x];
  const isHot = mast.y > 0;
  // Both axes have one scale, so that the walls are upright or at 45 degrees.
  const scale = isHot ? Math.min((WIDTH - 2 * MARGIN - 20) / (high - low), (HEIGHT - 34) / mast.y) : 1;
  /** @type {(corner: Corner) => number} */
  const across = ({ x }) => WIDTH / 2 + 10 - (x - (high + low) / 2) * scale;
  /** @type {(corner: Corner) => number} */
  const up = ({ y }) => -Math.max(y, 0) * scale;
  const top = isHot ? up(mast) - 34 : -56;
  /** @type {(corners: Corner[]) => string} */
  const path = (corners) => `M${corners.map((corner) => [across(corner), up(corner)]).join("L")}`;
  const corners = [left[0], right[0], mast, ...left, ...right];
  const longest = Math.max(...corners.map(({ value }) => value.length));
  const heights = spaced(
    [mast, ...corners].filter(({ y }) => y > 0),
    up,
    14,
  );
  const label = `Thermograph with mean ${mast.value} and temperature ${mast.temperature}`;
  const picture = h(
    "svg",
    { class: "thermograph", viewBox: `0 ${top - 4} ${WIDTH} ${28 - top}`, role: "img", "aria-label": label },
    [
      heights.map((corner) => [
        h("path", { class: "guide", d: `M${MARGIN} ${up(corner)}H${across(corner)}` }),
        lettering(brief(corner.temperature, 6), [MARGIN - 5, up(corner)], "end"),
      ]),
      h("path", { class: "inside", d: `${path([...left, mast, ...right.toReversed()])}z` }),
      h("path", { class: "axis", d: `M${MARGIN} 0H${WIDTH - 12}` }),
      spaced(corners, across, 6 + 7 * Math.min(longest, 7)).map((corner) => [
        h("path", { class: "guide", d: `M${across(corner)} 4V${up(corner)}` }),
        lettering(brief(corner.value, 7), [across(corner), 15]),
      ]),
      h("path", { class: "wall left", d: path([...left, mast]) }),
      h("path", { class: "wall right", d: path([...right, mast]) }),
      h("path", { class: "mast", d: `M${across(mast)} ${up(mast)}V${top}m-4 7 4 -7 4 7` }),
    ],
  );
  const facts = Object.entries({
    Mean: mast.value,
    Temperature: mast.temperature,
    "Left stop": left[0].value,
    "Right stop": right[0].value,
  });
  const list = facts.map(([name, value]) =>
    h("div", null, h("dt", null, name), h("dd", null, math(brief(value, 40)))),
  );
  return [picture, h("dl", { class: "facts" }, list)];
}
