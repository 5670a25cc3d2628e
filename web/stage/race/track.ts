// A row of a race as a track, with a lane for each frame rate.

import { gapOf } from "../../core/figures/frames.js";
import { clamp } from "../../core/index.js";
import { type Box, type Point, scale } from "../drawing/geometry.js";
import { rateInk, type Sketch } from "../drawing/sketch.js";
import type { Locale } from "../text/locale.js";
import { panel } from "../text/readout.js";
import { lastOf, type Race, type Run, start, target } from "./race.js";

export const trackStrings = {
  toGo: "{value} to go",
  trackLength: "6 units",
  diverged: "diverged",
  overshoot: "{value} too far",
  offTrack: "{rate}, at {position}",
  hitch: "Hitch",
  duration: "Duration",
};

/** Room at each end of a track for a dot, and for the arrow of one that has left it. */
export const trackInset = 18;
const laneHeight = 24;
/** Room for the names of the ticks. */
const belowLanes = 16;
export const dotRadius = 7;
const slack = 3;
const [roomForStart, roomForLength] = [50, 150];
const rateGutter = 62;

/** One or two rates get spare room for their labels; more are labelled on the left. */
export const trackPanel = (rates: number): unknown =>
  panel("track", (rates <= 2 ? rates + 1.5 : rates) * laneHeight + belowLanes);

/** The heights of a track's lanes in its panel. */
export function lanesIn(box: Box, count: number) {
  const middle = (box.top + box.bottom - belowLanes) / 2;
  const reach = (count * laneHeight) / 2;
  const yOf = (lane: number) => middle + (lane - (count - 1) / 2) * laneHeight;
  return { middle, top: middle - reach, bottom: middle + reach, yOf };
}

/** How a row's dots stand: apart, short of the target or past it. */
export function verdictOf(runs: Run[], locale: Locale, mustNotOvershoot = false): string {
  if (runs.some(({ diverged }) => diverged)) return locale.text("diverged");
  // Rounded twice, so that rows which differ in the last digit alone read the same.
  const text = (key: string, value: number) =>
    locale.text(key, { value: locale.decimals(+value.toFixed(9)) });
  const positions = runs.map(lastOf);
  const past = Math.max(...positions) - target;
  const isAlone = runs.length === 1;
  // Dots that overshoot together are "0.00 apart", which would read as success.
  if (past >= 0.005 && (isAlone || mustNotOvershoot)) return text("overshoot", past);
  return isAlone ? text("toGo", Math.abs(past)) : text("apart", gapOf(positions));
}

export function drawTrack(
  sketch: Sketch,
  box: Box,
  { settings, runs, view }: Race,
  row: number,
): void {
  const { locale } = sketch;
  const hasRoom = settings.fps.length <= 2;
  const { middle, top, bottom, yOf } = lanesIn(box, settings.fps.length);
  const left = box.left + trackInset + (hasRoom ? 0 : rateGutter);
  const xOf = scale(view, [left, box.right - trackInset]);

  sketch.horizontal(xOf(view[0]), xOf(view[1]), middle, 1, ["line", 0.4]);
  sketch.horizontal(xOf(start), xOf(target), middle, 2, ["line", 0.7]);
  for (let unit = start + 1; unit < target; unit++) {
    sketch.vertical(xOf(unit), middle - 3, middle + 3, 1, ["line", 0.7]);
  }
  const length = xOf(target) - xOf(start);
  if (length > roomForLength) {
    sketch.label(locale.text("trackLength"), [xOf((start + target) / 2), box.bottom - 9]);
  }
  sketch.vertical(xOf(start), top, bottom, 2, "line");
  sketch.vertical(xOf(target), top, bottom, 3, "target");
  if (length > roomForStart) sketch.label(locale.text("start"), [xOf(start), box.bottom - 9]);
  sketch.label(locale.text("target"), [xOf(target), box.bottom - 9], "target");

  const positions = runs[row].map(lastOf);
  // A short last frame can end a little past any whole one.
  const reachable = [xOf(view[0]) - slack, xOf(view[1]) + slack] as const;
  const dots = positions.map(
    (position, lane): Point => [clamp(xOf(position), ...reachable), yOf(lane)],
  );
  sketch.line(dots, 2.5, "muted");
  dots.forEach(([x, y], lane) => {
    const ink = rateInk(lane);
    const rate = locale.fps(settings.fps[lane]);
    const beyond = Math.sign(xOf(positions[lane]) - x);
    const offTrack = locale.text("offTrack", { rate, position: positions[lane] });
    sketch.marker(lane, [x, y], dotRadius);
    if (beyond) sketch.arrow([x + beyond * (trackInset - slack), y], [beyond, 0], ink);
    if (hasRoom) sketch.label(beyond ? offTrack : rate, [x, y + (lane ? 19 : -19)], ink);
    else sketch.label(rate, [box.left, y], ink, "left");
  });
}
