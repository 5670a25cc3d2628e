// The short way to step {x, y, z}, the commonest value. It passes the same numbers to the same C++
// as FollowerState does, but one by one: for so few, copying whole rows would double the time.
import { scratch, wasm } from "../wasm.js";

interface Vector {
  x: number;
  y: number;
  z: number;
  isQuaternion?: boolean;
}

const isNumber = Number.isFinite;

const spare = { x: 0.5, y: 0.5, z: 0.5 };

function filled(x: number, y: number, z: number): Vector | undefined {
  if (!(isNumber(x) && isNumber(y) && isNumber(z))) return undefined;
  spare.x = x;
  spare.y = y;
  spare.z = z;
  return spare;
}

function asVector(target: unknown): Vector | undefined {
  if (typeof target === "number") return filled(target, target, target);
  if (!Array.isArray(target)) return target as Vector | undefined;
  return target.length === 3 ? filled(target[0], target[1], target[2]) : undefined;
}

/**
 * Steps `value` in place, and `velocity` if there is one.
 * @returns Whether it is settled. If it has a speed limit, or a bad argument,
 *   `undefined`, with nothing changed: that is left to the general way.
 */
export function stepVector(
  packed: Float64Array,
  action: number,
  anyValue: unknown,
  anyVelocity: unknown,
  anyTarget: unknown,
  dt: number,
): boolean | undefined {
  const value = anyValue as Vector;
  const velocity = anyVelocity as Vector | undefined;
  const target = asVector(anyTarget);
  if (!target || target.isQuaternion || !isNumber(dt)) return undefined;
  if (packed[wasm.headerMaxSpeed] !== Number.POSITIVE_INFINITY) return undefined;
  const { headerSize, vectorRowLength: rowLength } = wasm;
  const values = headerSize + wasm.rowValue * rowLength;
  const speeds = headerSize + wasm.rowVelocity * rowLength;
  const lasts = headerSize + wasm.rowLastTarget * rowLength;
  const targets = headerSize + wasm.rowTarget * rowLength;
  const callerValues = headerSize + wasm.rowCallerValue * rowLength;

  // All are read before WASM memory is touched: a getter may call back into the library.
  const { x: toX, y: toY, z: toZ } = target;
  const { x, y, z } = value;
  const vx = velocity ? velocity.x : packed[speeds];
  const vy = velocity ? velocity.y : packed[speeds + 1];
  const vz = velocity ? velocity.z : packed[speeds + 2];
  if (!(isNumber(toX) && isNumber(toY) && isNumber(toZ))) return undefined;
  if (!(isNumber(x) && isNumber(y) && isNumber(z))) return undefined;
  if (!(isNumber(vx) && isNumber(vy) && isNumber(vz))) return undefined;

  const memory = scratch.follower;
  memory[wasm.headerHalfLife] = packed[wasm.headerHalfLife];
  memory[wasm.headerDampingRatio] = packed[wasm.headerDampingRatio];
  memory[wasm.headerPhase] = packed[wasm.headerPhase];
  memory[wasm.headerTolerance] = packed[wasm.headerTolerance];
  memory[wasm.headerStopWithin] = packed[wasm.headerStopWithin];
  memory[wasm.headerHasTarget] = packed[wasm.headerHasTarget];
  memory[wasm.headerTrip] = packed[wasm.headerTrip];
  memory[wasm.headerDt] = dt;
  memory[targets] = toX;
  memory[targets + 1] = toY;
  memory[targets + 2] = toZ;
  memory[callerValues] = x;
  memory[callerValues + 1] = y;
  memory[callerValues + 2] = z;
  memory[speeds] = vx;
  memory[speeds + 1] = vy;
  memory[speeds + 2] = vz;
  memory[lasts] = packed[lasts];
  memory[lasts + 1] = packed[lasts + 1];
  memory[lasts + 2] = packed[lasts + 2];
  memory[targets + 3] = memory[callerValues + 3] = memory[speeds + 3] = memory[lasts + 3] = 0;

  const settled = wasm.followVector(action === wasm.actionTrack);

  packed[wasm.headerHasTarget] = 1;
  packed[wasm.headerTrip] = memory[wasm.headerTrip];
  packed[lasts] = memory[lasts];
  packed[lasts + 1] = memory[lasts + 1];
  packed[lasts + 2] = memory[lasts + 2];
  // Likewise, all are out of WASM memory before a setter runs.
  const newX = memory[values];
  const newY = memory[values + 1];
  const newZ = memory[values + 2];
  const newVx = memory[speeds];
  const newVy = memory[speeds + 1];
  const newVz = memory[speeds + 2];
  if (velocity) {
    velocity.x = newVx;
    velocity.y = newVy;
    velocity.z = newVz;
  } else {
    packed[speeds] = newVx;
    packed[speeds + 1] = newVy;
    packed[speeds + 2] = newVz;
  }
  value.x = newX;
  value.y = newY;
  value.z = newZ;
  return settled;
}
