// The strip under a moving thing, on which its path is traced. Time runs down the page.
import type { Point } from "../../../stage/drawing/geometry.js";
import type { Pane } from "./pane.js";

export function drawPaper(pane: Pane, top: number, middle: number): void {
  const { sketch, width, height } = pane;
  pane.rectangle(sketch.colour(["line", 0.1]), 0, top, width, height);
  pane.dashes(sketch.colour("line"), [middle, top], [middle, height]);
}

/** Each frame gets a dot, where there is room to tell them apart. */
export function drawTrace(pane: Pane, points: Point[]): void {
  pane.line(pane.ink, points, 2);
  if (points.length < 2 || Math.abs(points[1][1] - points[0][1]) < 2) return;
  for (const at of points) pane.oval(pane.ink, at, 2.5);
}
