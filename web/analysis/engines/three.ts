// three.js, with react-three-fiber and maath.
import { call, damp, mover } from "./calls.js";
import type { Engine } from "./engine.js";
import { javascript } from "./javascript.js";

export const three: Engine = {
  ...javascript,
  name: "three",
  signs: ["THREE", "three", "useFrame"],
  habit:
    /\bTHREE\b|\bthree\b|useFrame|MathUtils\.|multiplyScalar|getDelta\(|^[ \t]*[\w.]+\.(s?lerp|copy)\(/m,
  usualClock: { text: "delta", unit: "s" },
  registrations: [
    {
      call: /\buseFrame$/,
      pace: "frame",
      clock: { index: 1, unit: "s" },
      parameters: ["_state", "delta"],
    },
    {
      call: /\.setAnimationLoop$/,
      pace: "frame",
      clock: { index: 0, unit: "ms", isTimestamp: true },
    },
    ...javascript.registrations,
  ],
  clocks: [[/\.getDelta\(\)$/, "s"]],
  timestamps: [[/\.(getElapsed(Time)?\(\)|elapsedTime)$/, "s"], ...javascript.timestamps],
  calls: [
    // maath's springs all but ignore the frame rate. Decay stands in for them.
    call(/\bdamp[234CEQSM]$/, 4, (a, b, smoothTime, dt) => damp(a, b, 1 / smoothTime, dt), {
      stores: "always",
      endsInNumber: true,
    }),
    // With no frame time, they assume 0.01 s.
    call(/\bdamp[234CEQSM]$/, 3, (a, b, smoothTime) => damp(a, b, 1 / smoothTime, 0.01), {
      effect: "lerp",
      stores: "always",
    }),
    ...mover(/\.translate[XYZ]$/, "position", [1], { endsInNumber: true }),
    ...mover(/\.rotate[XYZ]$/, "rotation", [1], { endsInNumber: true }),
    ...javascript.calls,
  ],
  changesInPlace: true,
  synonyms: { quaternion: "rotation" },
  // Reading a Clock restarts it, and react-three-fiber has read its own already.
  isClockSpent: (before) =>
    /getElapsedTime\(|getDelta\(|\bstate\.clock\.getDelta$|\(\{[^}]*\bclock\b/.test(before),
};
