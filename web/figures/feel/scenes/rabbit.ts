import type { Point } from "../../../stage/drawing/geometry.js";
import type { Pane } from "./pane.js";

/** From its middle to its nose. */
export const rabbitReach = 15;

/** The game's rabbit from the side, standing on a point. `sweep` lays its ears back. */
export function drawRabbit(pane: Pane, [x, y]: Point, sweep: number): void {
  const { white, tyre, leaf } = pane.tones;
  const ear = (dx: number) => [dx - 9 * sweep, -39 + 2 * sweep, 3, 9.5 - 2 * sweep, -sweep];
  const parts = [
    [-12, -8, 4, 4, 0],
    [-2, -11, 10, 10, 0],
    [2, -3, 8, 3, 0],
    ear(1),
    ear(7),
    [6, -25, 8.5, 7.5, 0],
  ];
  // All the parts a little larger first, which leaves one outline round the whole.
  for (const [colour, grow] of [
    [tyre, 1.2],
    [white, 0],
  ] as const) {
    for (const [dx, dy, across, down, lean] of parts) {
      pane.oval(colour, [x + dx, y + dy], across + grow, down + grow, lean);
    }
  }
  const [earX, earY, , earLength, earLean] = ear(7);
  pane.oval(leaf, [x + earX, y + earY], 1.3, earLength - 3, earLean);
  pane.oval(tyre, [x + 9, y - 26.5], 1.4);
  pane.oval(leaf, [x + 13.5, y - 24], 1.6);
  pane.line(
    pane.ink,
    [
      [x - 4, y - 20],
      [x + 9, y - 16],
    ],
    4.5,
  );
  pane.polygon(
    pane.ink,
    [x - 2, y - 21],
    [x - 10 - 8 * sweep, y - 13 - 6 * sweep],
    [x - 13 - 8 * sweep, y - 19 - 6 * sweep],
  );
}
