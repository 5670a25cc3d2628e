import { scale } from "../../stage/scale.js";
import { type Box, type Point, rateInk, type Scene, type Sketch } from "../../stage/sketch.js";
import type { Ink } from "../../stage/theme.js";
import type { Model } from "./model.js";

const barHeight = 12;

/** Returns the bar's length. One that is off the scale ends in an arrow. */
function drawBar(sketch: Sketch, box: Box, value: number, largest: number, ink: Ink): number {
  const middle = (box.top + box.bottom) / 2;
  const length = scale([0, largest], [0, box.right - box.left])(Math.min(value, largest));
  if (length >= 0.5) sketch.horizontal(box.left, box.left + length, middle, barHeight, ink);
  if (value > largest * 1.001) {
    sketch.horizontal(box.right - 11, box.right + 1, middle, barHeight + 2, "background");
    sketch.arrow([box.right, middle], [1, 0], ink);
  }
  sketch.vertical(box.left + 0.5, middle - barHeight + 2, middle + barHeight - 2, 1, "line");
  return length;
}

/** Each frame is a block, as tall as the gap was when it began. */
function drawCut(sketch: Sketch, box: Box, marks: Model["cuts"][number], ink: Ink): void {
  const xOf = scale([0, 1], [box.left, box.right - 5]);
  const yOf = scale([0, 1], [box.bottom - 5, box.top + 3]);
  const hasRoom = xOf(marks[0][0]) - xOf(0) >= 2.5;
  const outline: Point[] = [[xOf(0), yOf(1)]];
  for (const [time, left] of marks) {
    const [x, y] = outline[outline.length - 1];
    sketch.rectangle(x, y, xOf(time) - x - (hasRoom ? 1 : -1), yOf(0) - y, [ink, 0.3]);
    outline.push([xOf(time), y], [xOf(time), yOf(left)]);
  }
  sketch.line(outline, 1.25, ink);
  sketch.disc(outline[outline.length - 1], 4, "target");
}

export const scene: Scene<Model> = ({ state, cuts }, sketch, panels) => {
  const next = () => panels.shift() as Box;

  state.seconds.forEach((seconds, rate) => {
    const box = next();
    const length = drawBar(sketch, box, seconds, Math.max(...state.seconds), rateInk(rate));
    const xOf = scale([0, state.frames], [box.left, box.left + length]);
    for (let frame = 1; frame < state.frames && xOf(1) - xOf(0) >= 2.5; frame++) {
      sketch.vertical(xOf(frame), box.top, box.bottom, 1, "background");
    }
  });

  cuts.forEach((marks, i) => {
    drawCut(sketch, next(), marks, i < cuts.length - 1 ? rateInk(i) : "muted");
  });

  const spreads = state.spreads.map(({ spread }) => spread);
  const widest = Math.min(Math.max(...spreads), 6);
  for (const spread of spreads) drawBar(sketch, next(), spread, widest, "muted");
};
