// The few shapes that the world is built from.
import { corners } from "../../stage/drawing/geometry.js";
import type { Face, Vector } from "../../stage/drawing/view.js";
import type { Tone } from "./colours.js";

/** A level polygon that just holds an ellipse of that width and depth. Four sides make a rectangle. */
function outline([x, y, z]: Vector, width: number, depth: number, sides: number): Vector[] {
  return corners(sides, 0.5, 0.5 / Math.cos(Math.PI / sides)).map(([across, along]) => [
    x - across * width,
    y,
    z + along * depth,
  ]);
}

/** A mark on the ground. */
export const patch = (tone: Tone, at: Vector, width: number, depth: number, sides = 4): Face[] => [
  { tone, corners: outline(at, width, depth, sides) },
];

function between(tone: Tone, lower: Vector[], upper: Vector[]): Face[] {
  return lower.map((corner, i) => {
    const next = (i + 1) % lower.length;
    return { tone, corners: [corner, lower[next], upper[next], upper[i]] };
  });
}

export const ring = (tone: Tone, at: Vector, outer: number, inner: number): Face[] =>
  between(tone, outline(at, outer, outer, 32), outline(at, inner, inner, 32));

/** Stands on `at`. Its top is `taper` times its base: 1 makes a box or a prism, and 0 a cone. */
export function block(
  tone: Tone,
  at: Vector,
  [width, height, depth]: Vector,
  taper = 1,
  sides = 4,
): Face[] {
  const base = outline(at, width, depth, sides);
  const top = outline([at[0], at[1] + height, at[2]], width * taper, depth * taper, sides);
  return [
    ...between(tone, base, top),
    { tone, corners: top },
    { tone, corners: [...base].reverse() },
  ];
}
