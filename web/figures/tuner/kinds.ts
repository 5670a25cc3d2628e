import type { Kind } from "../../core/index.js";
import { type Attribute, number, seconds } from "../../stage/attributes.js";

interface KindEntry {
  name: string;
  /** How a constant of this kind is typed. */
  field: Attribute<number>;
  isSpring?: true;
}

const [plain, share, time] = [number(0, 0, 1000), number(0, 0, 1), seconds(0, 0, 1000)];

export const kindEntries: Record<Kind, KindEntry> = {
  rate: { name: "Rate: three.js damp, Bevy", field: plain },
  timeConstant: { name: "Time constant: Web Audio", field: time },
  fractionPerSecond: { name: "Fraction per second: (1 − d)^dt", field: share },
  factorPerFrame: { name: "Factor per frame: lerp(a, b, f)", field: share },
  speedTimesDelta: { name: "Speed × dt: Godot, Unreal", field: plain },
  lenisLerp: { name: "Lenis lerp", field: plain },
  cinemachineDampTime: { name: "Cinemachine damping", field: time },
  smoothTime: { name: "Smooth time: Unity SmoothDamp, maath", field: time, isSpring: true },
};
