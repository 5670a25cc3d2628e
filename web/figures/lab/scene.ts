// The race. A chase has a track, and motion with no target has pictures of its own.

import { type Box, type Point, scale } from "../../stage/drawing/geometry.js";
import { rateInk, type Scene, type Sketch } from "../../stage/drawing/sketch.js";
import { lastOf, type Race, type Run, start } from "../../stage/race/race.js";
import { dotRadius, drawTrack, lanesIn, trackInset } from "../../stage/race/track.js";
import type { Model } from "./model.js";

export const jumpHeight = 130;

function drawRun(sketch: Sketch, box: Box, { settings, runs, fullRuns }: Race, row: number): void {
  const { locale } = sketch;
  const reached = fullRuns.flat().flatMap(({ positions }) => positions);
  const [low, high] = [Math.min, Math.max].map((pick) =>
    reached.reduce((a, b) => pick(a, b), start),
  );
  const xOf = scale(
    [low, high > low ? high : low + 1],
    [box.left + trackInset, box.right - trackInset],
  );
  const { middle, top, bottom, yOf } = lanesIn(box, settings.fps.length);
  sketch.horizontal(box.left + trackInset, box.right - trackInset, middle, 1, ["line", 0.4]);
  sketch.vertical(xOf(start), top, bottom, 2, "line");
  sketch.label(locale.text("start"), [xOf(start), box.bottom - 9]);
  const dots = runs[row].map(
    (run, lane): Point => [
      Math.min(Math.max(xOf(lastOf(run)), box.left + dotRadius), box.right - dotRadius),
      yOf(lane),
    ],
  );
  sketch.line(dots, 2.5, "muted");
  dots.forEach(([x, y], lane) => {
    sketch.horizontal(Math.min(x, xOf(start)), Math.max(x, xOf(start)), y, 4, [rateInk(lane), 0.3]);
    sketch.marker(lane, [x, y], dotRadius);
    const text = locale.text("gone", {
      rate: locale.fps(settings.fps[lane]),
      distance: lastOf(runs[row][lane]) - start,
    });
    const isLeft = x < (box.left + box.right) / 2;
    sketch.label(
      text,
      [x + (isLeft ? 14 : -14), y + (lane ? 9 : -9)],
      rateInk(lane),
      isLeft ? "left" : "right",
    );
  });
}

/** Heights until it lands, whichever way is up in the code. */
function arcOf({ times, positions }: Run, up: number): Point[] {
  const heights = positions.map((position) => up * (position - start));
  const landed = heights.findIndex((height, i) => i > 0 && height <= 0);
  const arc = times
    .slice(0, landed < 0 ? undefined : landed)
    .map((time, i): Point => [time, heights[i]]);
  if (landed < 0) return arc;
  const ground = scale([heights[landed - 1], heights[landed]], [times[landed - 1], times[landed]]);
  return [...arc, [heights[landed - 1] > 0 ? ground(0) : 0, 0]];
}

const peakOf = (arc: Point[]) => arc.reduce((peak, [, height]) => Math.max(peak, height), 0);

function drawJump(sketch: Sketch, box: Box, { settings, runs, fullRuns }: Race, row: number): void {
  const { locale } = sketch;
  const up = Math.sign(fullRuns[0][0].positions[1] - start) || 1;
  const all = fullRuns.flat().map((run) => arcOf(run, up));
  const longest = Math.max(...all.map((arc) => arc[arc.length - 1][0]), 0.01);
  const xOf = scale([0, longest], [box.left + trackInset, box.right - trackInset]);
  const yOf = scale([0, Math.max(...all.map(peakOf), 1e-9)], [box.bottom - 10, box.top + 12]);
  const pointsOf = (arc: Point[]) => arc.map(([time, height]): Point => [xOf(time), yOf(height)]);
  sketch.horizontal(box.left, box.right, yOf(0), 2, "line");
  fullRuns[row].forEach((run, lane) => {
    const arc = arcOf(run, up);
    sketch.line(pointsOf(arc), 2, [rateInk(lane), 0.55]);
    const text = locale.text("peak", {
      rate: locale.fps(settings.fps[lane]),
      height: locale.digits(peakOf(arc), 4),
    });
    if (lane < 4) sketch.label(text, [xOf(longest / 2), yOf(0) - 14 - 17 * lane], rateInk(lane));
  });
  runs[row].forEach((run, lane) => {
    sketch.marker(lane, pointsOf(arcOf(run, up)).at(-1) as Point, dotRadius);
  });
}

export const scene: Scene<Model> = ({ race, pictured }, sketch, panels) => {
  const shape = pictured?.motion.shape ?? "chase";
  const draw = { chase: drawTrack, run: drawRun, jump: drawJump }[shape];
  for (const [row, box] of panels.entries()) draw(sketch, box, race, row);
};
