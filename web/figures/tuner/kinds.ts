import type { Kind } from "../../core/index.js";
import { type Attribute, number, seconds } from "../../stage/attributes.js";
import { Problem } from "../../stage/voice.js";

interface KindEntry {
  name: string;
  /** How a constant of this kind is typed. */
  field: Attribute<number>;
  isSpring?: true;
  /** Why a constant that the field allows has no half-life, if it has none. */
  check?(constant: number, fps: number): Problem | undefined;
}

const [plain, share, time] = [number(0, 0, 1000), number(0, 0, 1), seconds(0, 0, 1000)];

function checkSpeed(speed: number, fps: number): Problem | undefined {
  if (speed <= fps) return undefined;
  return new Problem((voice) =>
    voice.say("overshoots", { speed: voice.digits(speed, 7), fps: voice.fps(fps) }),
  );
}

export const kindEntries: Record<Kind, KindEntry> = {
  rate: { name: "Rate: three.js damp, Bevy", field: plain },
  timeConstant: { name: "Time constant: Web Audio", field: time },
  fractionPerSecond: { name: "Fraction per second: (1 − d)^dt", field: share },
  factorPerFrame: { name: "Factor per frame: lerp(a, b, f)", field: share },
  speedTimesDelta: { name: "Speed × dt: Godot, Unreal", field: plain, check: checkSpeed },
  lenisLerp: { name: "Lenis lerp", field: plain },
  cinemachineDampTime: { name: "Cinemachine damping", field: time },
  smoothTime: { name: "Smooth time: Unity SmoothDamp, maath", field: time, isSpring: true },
};
