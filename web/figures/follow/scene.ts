import { clamp } from "../../core/index.js";
import { scale } from "../../stage/scale.js";
import { type Box, type Point, rateInk, type Scene, type Sketch } from "../../stage/sketch.js";
import { type Model, memory, view } from "./model.js";

/** The close-up's reach: the first of these that holds every row, so that rows compare. */
const reaches = [0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5, 10];
const viewfinder = { halfWidth: 30, halfHeight: 15 };

function drawWorld(sketch: Sketch, box: Box, model: Model, row: number): void {
  const { voice } = sketch;
  const { target, positions } = model.latest;
  const xOf = scale(view, [box.left, box.right]);
  const y = box.top + 40;
  sketch.horizontal(box.left, box.right, y, 1, ["line", 0.7]);

  // Each camera is half a viewfinder. The halves line up when the frame rates agree.
  positions[row].forEach((position, rate) => {
    const { halfWidth, halfHeight } = viewfinder;
    const [x, side, ink] = [xOf(clamp(position, ...view)), rate ? 1 : -1, rateInk(rate)];
    const edge = y + side * halfHeight;
    sketch.horizontal(x - halfWidth - 1, x + halfWidth + 1, edge, 2, ink);
    for (const wall of [x - halfWidth, x + halfWidth]) {
      sketch.vertical(wall, Math.min(y, edge), Math.max(y, edge), 2, ink);
    }
    sketch.marker(rate, [x, edge], 4);
    sketch.label(voice.fps(model.settings.fps[rate]), [x, edge + side * 12], ink);
  });
  sketch.bullseye([xOf(target), y], 9);
  // A key, not a moving label, which the viewfinders would run over.
  if (row === 0) {
    sketch.bullseye([box.left + 7, box.bottom - 4], 7);
    sketch.label(voice.say("dragTarget"), [box.left + 18, box.bottom - 4], "target", "left");
  }
}

function drawCloseUp(sketch: Sketch, box: Box, model: Model, row: number, reach: number): void {
  const { voice } = sketch;
  const { samples, latest, slow } = model;
  const fast = 1 - slow;
  const [left, right, top, bottom] = [box.left + 40, box.right - 8, box.top + 4, box.bottom - 4];
  const xOf = scale([latest.time - memory, latest.time], [left, right]);
  const yOf = scale([-reach, reach], [bottom, top]);

  sketch.rectangle(left, top, right - left, bottom - top, ["line", 0.1]);
  for (const level of [reach, 0, -reach]) {
    sketch.label(
      voice.digits(level, 2),
      [left - 6, clamp(yOf(level), top + 6, bottom - 6)],
      "muted",
      "right",
    );
  }

  const points = samples.map(({ time, positions }): Point => {
    const lead = positions[row][slow] - positions[row][fast];
    return [xOf(time), yOf(clamp(lead, -reach, reach))];
  });
  sketch.horizontal(left, right, yOf(0), 2, rateInk(fast));
  sketch.line(points, 1.25, rateInk(slow));
  if (points.length < 200) for (const point of points) sketch.marker(slow, point, 2);
  sketch.marker(fast, [right, yOf(0)], 6);
  sketch.marker(slow, points[points.length - 1], 4.5);
}

export const scene: Scene<Model> = (model, sketch, panels) => {
  const { rows } = model.state;
  const reach = reaches.find((each) => rows.every(({ widest }) => widest <= each)) ?? 20;
  rows.forEach((_, row) => {
    drawWorld(sketch, panels[2 * row], model, row);
    drawCloseUp(sketch, panels[2 * row + 1], model, row, reach);
  });
};
