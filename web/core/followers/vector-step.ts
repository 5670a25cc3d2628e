// The short way into WASM for {x, y, z}, the commonest value. It passes the same numbers to the same
// C++, but with no loop and no call, which engines run in half the time.
import { block, wasm } from "../wasm.js";
import { part, row, slot } from "./block.js";
import { xyz } from "./shape.js";
import { readLoosely } from "./targets.js";

type Vector = Record<string, number>;

const isNumber = Number.isFinite;
/** Where the state of each component starts, with its exact value. */
const x = 0;
const y = part.count;
const z = 2 * part.count;

/**
 * Steps `value` in linear space, by the tuning that is in the block. Without a `velocity`, it uses
 * the one in `state`.
 * @returns As `Motion.step` does. It leaves a value that the caller has changed, or a bad velocity,
 *   to the general way, and gives `undefined`.
 */
export function stepVector(
  state: number[],
  anyValue: unknown,
  anyVelocity: unknown,
  target: unknown,
  isSpring: boolean,
  tracking: boolean,
): boolean | undefined {
  const value = anyValue as Vector;
  const velocity = anyVelocity as Vector | undefined;
  const { x: oldX, y: oldY, z: oldZ } = value;
  const isAsLeft = oldX === state[x] && oldY === state[y] && oldZ === state[z];
  const vx = velocity ? velocity.x : state[x + part.velocity];
  const vy = velocity ? velocity.y : state[y + part.velocity];
  const vz = velocity ? velocity.z : state[z + part.velocity];
  if (!(isAsLeft && isNumber(vx) && isNumber(vy) && isNumber(vz))) return undefined;
  if ((target as Vector)?.isVector3) xyz.read("target", target, row.target);
  else readLoosely(xyz, "target", target, row.target);
  block[row.value] = state[x];
  block[row.value + 1] = state[y];
  block[row.value + 2] = state[z];
  block[row.velocity] = vx;
  block[row.velocity + 1] = vy;
  block[row.velocity + 2] = vz;
  block[row.lastTarget] = state[x + part.lastTarget];
  block[row.lastTarget + 1] = state[y + part.lastTarget];
  block[row.lastTarget + 2] = state[z + part.lastTarget];
  block[slot.trip] = state[x + part.trip];

  const isSettled = wasm.followVector(isSpring, tracking);

  state[x + part.trip] = state[y + part.trip] = state[z + part.trip] = block[slot.trip];
  state[x + part.lastTarget] = block[row.lastTarget];
  state[y + part.lastTarget] = block[row.lastTarget + 1];
  state[z + part.lastTarget] = block[row.lastTarget + 2];
  state[x] = block[row.value];
  state[y] = block[row.value + 1];
  state[z] = block[row.value + 2];
  if (velocity) {
    velocity.x = block[row.velocity];
    velocity.y = block[row.velocity + 1];
    velocity.z = block[row.velocity + 2];
  } else {
    state[x + part.velocity] = block[row.velocity];
    state[y + part.velocity] = block[row.velocity + 1];
    state[z + part.velocity] = block[row.velocity + 2];
  }
  value.x = block[row.value];
  value.y = block[row.value + 1];
  value.z = block[row.value + 2];
  const { x: newX, y: newY, z: newZ } = value;
  state[x + part.readBack] = newX;
  state[y + part.readBack] = newY;
  state[z + part.readBack] = newZ;
  return !isSettled || newX !== oldX || newY !== oldY || newZ !== oldZ;
}
