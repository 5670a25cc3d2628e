import { clamp } from "../../core/index.js";
import { scale } from "../../stage/drawing/scale.js";
import {
  type Box,
  type Point,
  rateInk,
  type Scene,
  type Sketch,
} from "../../stage/drawing/sketch.js";
import { belowLanes, laneHeight, trackInset } from "./layout.js";
import { lastOf, type Model, start, target } from "./model.js";
import { drawPlot } from "./plot.js";

const dotRadius = 7;
const slack = 3;
const [roomForStart, roomForLength] = [50, 150];
const rateGutter = 62;

function drawTrack(sketch: Sketch, box: Box, { settings, runs, view }: Model, row: number): void {
  const { voice } = sketch;
  const hasRoom = settings.fps.length <= 2;
  const middle = (box.top + box.bottom - belowLanes) / 2;
  const left = box.left + trackInset + (hasRoom ? 0 : rateGutter);
  const xOf = scale(view, [left, box.right - trackInset]);
  const yOf = (lane: number) => middle + (lane - (settings.fps.length - 1) / 2) * laneHeight;

  sketch.horizontal(xOf(view[0]), xOf(view[1]), middle, 1, ["line", 0.4]);
  sketch.horizontal(xOf(start), xOf(target), middle, 2, ["line", 0.7]);
  for (let unit = start + 1; unit < target; unit++) {
    sketch.vertical(xOf(unit), middle - 3, middle + 3, 1, ["line", 0.7]);
  }
  const length = xOf(target) - xOf(start);
  if (length > roomForLength) {
    sketch.label(voice.say("trackLength"), [xOf((start + target) / 2), box.bottom - 9]);
  }
  const reach = (settings.fps.length * laneHeight) / 2;
  sketch.vertical(xOf(start), middle - reach, middle + reach, 2, "line");
  sketch.vertical(xOf(target), middle - reach, middle + reach, 3, "target");
  if (length > roomForStart) sketch.label(voice.say("start"), [xOf(start), box.bottom - 9]);
  sketch.label(voice.say("target"), [xOf(target), box.bottom - 9], "target");

  const positions = runs[row].map(lastOf);
  // A short last frame can end a little past any whole one.
  const reachable = [xOf(view[0]) - slack, xOf(view[1]) + slack] as const;
  const dots = positions.map(
    (position, lane): Point => [clamp(xOf(position), ...reachable), yOf(lane)],
  );
  sketch.line(dots, 2.5, "muted");
  dots.forEach(([x, y], lane) => {
    const ink = rateInk(lane);
    const rate = voice.fps(settings.fps[lane]);
    const beyond = Math.sign(xOf(positions[lane]) - x);
    const offTrack = voice.say("offTrack", { rate, position: positions[lane] });
    sketch.marker(lane, [x, y], dotRadius);
    if (beyond) sketch.arrow([x + beyond * (trackInset - slack), y], [beyond, 0], ink);
    if (hasRoom) sketch.label(beyond ? offTrack : rate, [x, y + (lane ? 19 : -19)], ink);
    else sketch.label(rate, [box.left, y], ink, "left");
  });
}

export const scene: Scene<Model> = (model, sketch, panels) => {
  const { rows, plot } = model.settings;
  rows.forEach((_, row) => {
    drawTrack(sketch, panels[plot ? 2 * row : row], model, row);
    if (plot) drawPlot(sketch, panels[2 * row + 1], model, row);
  });
};
