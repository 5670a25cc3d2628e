import type { QuaternionLike } from "../../core/index.js";
import type { Box } from "../../stage/drawing/geometry.js";
import { rateInk, type Scene, type Sketch } from "../../stage/drawing/sketch.js";
import type { Model } from "./model.js";
import { along, groundLevel, isInFront, range, View } from "./view.js";

const domeRadius = 0.4;
/** One barrel is short and thick and the other long and thin, so both show when they agree. */
const barrels = [
  { length: 1.15, radius: 0.15, sight: range - 0.7 },
  { length: 1.55, radius: 0.065, sight: range - 0.35 },
];

function drawPedestal(sketch: Sketch, view: View): void {
  const [foot, top] = [view.ring(0.66, groundLevel), view.ring(0.5, -0.18)];
  sketch.polygon(foot, ["line", 0.75]);
  sketch.polygon([foot[0], top[0], top[36], foot[36]], ["line", 0.75]);
  sketch.polygon(top, ["line", 0.45]);
}

function drawDome(sketch: Sketch, { pivot: [x, y], size }: View): void {
  sketch.disc([x, y], domeRadius * size, "line");
  sketch.disc([x - 0.1 * size, y - 0.13 * size], 0.17 * size, ["line", 0.7]);
}

function drawBarrel(sketch: Sketch, view: View, turret: QuaternionLike, rate: number): void {
  const { length, radius, sight } = barrels[rate];
  const [root, muzzle, mark] = [domeRadius, length, sight].map((distance) =>
    view.project(along(turret, distance)),
  );
  const ink = rateInk(rate);
  sketch.line([muzzle, mark], 1.5, ink);
  sketch.line([root, muzzle], 2 * radius * view.size, ink);
  sketch.marker(rate, mark, 5);
}

function drawRow(sketch: Sketch, box: Box, { state, settings }: Model, row: number): void {
  const { locale } = sketch;
  const view = new View(box);
  const foot = view.onGround([0, 0, 0]);
  const turrets = state.rows[row].quaternions;
  const goal = along(state.target, range);
  const [goalX, goalY] = view.project(goal);
  const drawTarget = () => {
    sketch.line([view.onGround(goal), [goalX, goalY]], 1, ["target", 0.7]);
    sketch.bullseye([goalX, goalY], 9);
  };
  const drawBarrels = (inFront: boolean) =>
    turrets.forEach((turret, rate) => {
      if (isInFront(along(turret, 1)) === inFront) drawBarrel(sketch, view, turret, rate);
    });

  sketch.polygon(view.ring(range, groundLevel), ["line", 0.12]);
  sketch.line(view.ring(range, groundLevel), 1, "line");
  sketch.line(view.ring(range / 2, groundLevel), 1, ["line", 0.35]);
  sketch.line([foot, view.onGround(goal)], 1, ["target", 0.7]);
  turrets.forEach((turret, rate) => {
    const mark = along(turret, barrels[rate].sight);
    sketch.line([foot, view.onGround(mark), view.project(mark)], 1, [rateInk(rate), 0.4]);

    const legendY = box.top + 12 + 17 * rate;
    sketch.marker(rate, [box.left + 6, legendY], 4.5);
    sketch.label(locale.fps(settings.fps[rate]), [box.left + 16, legendY], rateInk(rate), "left");
  });

  // From the back to the front.
  if (!isInFront(goal)) drawTarget();
  drawPedestal(sketch, view);
  drawBarrels(false);
  drawDome(sketch, view);
  drawBarrels(true);
  if (isInFront(goal)) drawTarget();

  // In front of the mount, the label stands clear of it, beside the target's pole.
  const isOverMount = Math.abs(goal[0]) < 1.2 && goal[2] > 0;
  if (!isOverMount) sketch.label(locale.text("target"), [goalX, goalY - 19], "target");
  else
    sketch.label(
      locale.text("target"),
      [goalX + 6, Math.max(goalY, foot[1] + 12) + 20],
      "target",
      "left",
    );
}

export const scene: Scene<Model> = (model, sketch, panels) => {
  panels.forEach((box, row) => {
    drawRow(sketch, box, model, row);
  });
};
