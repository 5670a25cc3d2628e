import { clamp01, lerp } from "../../../core/index.js";
import type { Point } from "../../../stage/drawing/geometry.js";
import { mix } from "../../../stage/split/clip.js";
import type { Model } from "../model.js";
import type { Half } from "../motions/motion.js";
import { judders, type PhysicsFrame } from "../motions/physics.js";
import { drawLandscape, eachInRow } from "./landscape.js";
import type { Pane } from "./pane.js";
import { drawPaper, drawTrace } from "./paper.js";
import { drawRabbit } from "./rabbit.js";

/** In the scene's units. */
const metre = 75;
/** From the road to a little above the driver's ears. */
const kartHeight = 63;

function drawKart(pane: Pane, [x, y]: Point): void {
  const { tyre, white, lamp, shadow } = pane.tones;
  const paint = pane.sketch.colour("target");
  pane.oval(shadow, [x, y], 42, 3.5);
  drawRabbit(pane, [x - 6, y - 13], 0.8);
  pane.polygon(
    paint,
    [x - 36, y - 25],
    [x + 14, y - 25],
    [x + 38, y - 17],
    [x + 38, y - 7],
    [x - 34, y - 7],
  );
  pane.polygon(
    mix(paint, tyre, 0.35),
    [x - 42, y - 35],
    [x - 30, y - 33],
    [x - 26, y - 25],
    [x - 36, y - 25],
  );
  pane.rectangle(mix(paint, white, 0.7), x - 35, y - 21, 52, 2.5);
  pane.oval(lamp, [x + 36, y - 14], 2.5);
  for (const wheel of [-21, 22]) {
    pane.oval(tyre, [x + wheel, y - 9], 9);
    pane.oval(white, [x + wheel, y - 9], 3.5);
  }
}

export function drawPhysics(pane: Pane, { run, motion }: Model): void {
  const half = run.halves[pane.rate] as Half<PhysicsFrame>;
  const { width, height, tones } = pane;
  const { frame, trail } = half;
  const [paper, scroll] = [0.62 * height, frame.camera * metre];
  const horizon = paper - 26;
  const xOf = (position: number) => width / 2 + position * metre;

  drawLandscape(pane, horizon, scroll);
  pane.rectangle(tones.grass, 0, horizon, width, paper);
  pane.rectangle(tones.road, 0, horizon + 8, width, paper);
  eachInRow(pane, 3 * metre, scroll, (x) => pane.rectangle(tones.white, x, paper - 4, metre, 2));
  drawPaper(pane, paper, width / 2);
  const yOf = (time: number) =>
    lerp(paper + 3, height - 3, (frame.time - time) / motion.trailSeconds);
  drawTrace(
    pane,
    trail.map(({ time, position }): Point => [xOf(position), yOf(time)]),
  );
  const kart: Point = [xOf(frame.position), paper - 8];
  pane.scaled(clamp01(kart[1] / kartHeight), kart, () => drawKart(pane, kart));
  pane.status(pane.sketch.locale.text(judders(half) ? "judders" : "steady"));
}
