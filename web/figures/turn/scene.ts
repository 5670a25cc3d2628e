import { Matrix4, Quaternion, Vector3 } from "three";
import { aim, bearingOf } from "../../core/figure-maths.js";
import type { QuaternionLike } from "../../core/index.js";
import type { Grip } from "../../stage/drag.js";
import { type Box, type Point, rateInk, type Scene, type Sketch } from "../../stage/sketch.js";
import type { Model } from "./model.js";
import { barrelLength, Mount, pivotHeight } from "./turret.js";

/** How far the target is from the pivot, and how far the view looks down. */
const range = 2.6;
const tilt = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), 0.56);
const mounts = [new Mount(), new Mount()];

/** From the turret's space, with the pivot at its origin, to the picture's. */
function placement({ left, top, right, bottom }: Box): Matrix4 {
  const size = Math.min((right - left) / 5.8, (bottom - top) / 4.9);
  const pivot = new Vector3((left + right) / 2, -(bottom - 2 * size - 18), 0);
  return new Matrix4().compose(pivot, tilt, new Vector3(size, size, size));
}

const along = ({ x, y, z, w }: QuaternionLike, distance: number) =>
  new Vector3(0, 0, -distance).applyQuaternion(new Quaternion(x, y, z, w));

/** The bearing of the point under the pointer, at the target's height. */
export function bearingUnder({ x, y, width, height }: Grip, elevation: number): number {
  const toTurret = placement({ left: 0, top: 0, right: width, bottom: height }).invert();
  const near = new Vector3(x, -y, 1).applyMatrix4(toTurret);
  const ray = new Vector3(x, -y, 0).applyMatrix4(toTurret).sub(near);
  const level = along(aim(0, elevation), range).y;
  const point = near.addScaledVector(ray, (level - near.y) / ray.y);
  return bearingOf(point.x, point.z);
}

function drawRow(sketch: Sketch, box: Box, { state, settings }: Model, row: number): void {
  const { voice } = sketch;
  const place = placement(box);
  const flatten = (point: Vector3): Point => {
    const { x, y } = point.clone().applyMatrix4(place);
    return [x, -y];
  };
  const onGround = (point: Vector3) => flatten(point.clone().setY(-pivotHeight));
  const ring = (radius: number) =>
    Array.from({ length: 73 }, (_, i) => onGround(along(aim(i * 5, 0), radius)));
  const foot = onGround(new Vector3());

  sketch.fill(ring(range), ["line", 0.12]);
  sketch.line(ring(range), 1, "line");
  sketch.line(ring(range / 2), 1, ["line", 0.35]);

  const goal = along(state.target, range);
  const [goalX, goalY] = flatten(goal);
  sketch.line([foot, onGround(goal), [goalX, goalY]], 1, ["target", 0.7]);
  sketch.bullseye([goalX, goalY], 9);
  sketch.label(voice.say("target"), [goalX, goalY - 19], "target");

  const mount = mounts[row];
  place.decompose(mount.position, mount.quaternion, mount.scale);
  mount.base.paint.color = sketch.colour("line");
  sketch.solids.push(mount);

  const { quaternions } = state.rows[row];
  for (const rate of [1, 0]) {
    const { x, y, z, w } = quaternions[rate];
    const tip = along(quaternions[rate], range - (rate ? 0.35 : 0.7));
    mount.turrets[rate].quaternion.set(x, y, z, w);
    mount.turrets[rate].paint.color = sketch.colour(rateInk(rate));
    sketch.line([foot, onGround(tip), flatten(tip)], 1, [rateInk(rate), 0.4]);
    sketch.line(
      [flatten(along(quaternions[rate], barrelLength / 4)), flatten(tip)],
      1.5,
      rateInk(rate),
    );
    sketch.marker(rate, flatten(tip), 5);

    const legendY = box.top + 12 + 17 * rate;
    sketch.marker(rate, [box.left + 6, legendY], 4.5);
    sketch.label(voice.fps(settings.fps[rate]), [box.left + 16, legendY], rateInk(rate), "left");
  }
  if (row === 0)
    sketch.label(voice.say("pickTarget"), [(box.left + box.right) / 2, box.bottom - 9]);
}

export const scene: Scene<Model> = (model, sketch, panels) => {
  panels.forEach((box, row) => {
    drawRow(sketch, box, model, row);
  });
};
