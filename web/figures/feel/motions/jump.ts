import { bodyStepOf } from "../../../core/figures/bodies.js";
import { clamp } from "../../../core/index.js";
import type { Settings } from "../api.js";
import type { Frame, Motion } from "./motion.js";

/** Under the C++ step's gravity, this rises 1.5 m in 0.3 s. */
const takeOff = { position: 0, velocity: 10 };
/** Seconds to the ledge's edge, which is met at the top of the jump. */
const toEdge = 0.3;
/** Metres. A naive jump clears it from 84 fps up. */
export const ledgeHeight = 1.44;

export interface JumpFrame extends Frame {
  /** 0 at the start, and 1 at the edge. */
  forward: number;
  outcome?: "lands" | "fallsShort";
}

export function jump({ method }: Settings): Motion<JumpFrame> {
  const fly = bodyStepOf(method === "naive" ? "ball_euler" : "ball");
  return {
    opening: takeOff,
    stillAt: 1,
    trailSeconds: 1,
    start: (body) => ({ ...body, time: 0, forward: 0 }),
    step(last, time) {
      let { outcome } = last;
      if (!outcome && time >= toEdge) {
        outcome = fly(last, toEdge - last.time).position >= ledgeHeight ? "lands" : "fallsShort";
      }
      const floor = outcome === "lands" ? ledgeHeight : 0;
      const flown = fly(last, time - last.time);
      const body = flown.position > floor ? flown : { position: floor, velocity: 0 };
      const run = time / toEdge;
      const rebound = 0.25 * clamp(run - 1, 0, 1);
      const forward = outcome === "fallsShort" ? 1 - rebound : Math.min(run, 1.5);
      return { ...body, time, forward, outcome };
    },
    isAtRest: ({ time }) => time >= 2 * toEdge,
    pickedUp: () => 0,
    tapped: () => takeOff,
    detail: (locale) => locale.text(method === "naive" ? "jumpNaive" : "jumpExact"),
    verdict(locale, halves) {
      const frames = halves.map(({ frame }) => frame);
      if (frames.some(({ outcome }) => !outcome)) return locale.text("inTheAir");
      const landed = frames.filter(({ outcome }) => outcome === "lands").length;
      return locale.text(["neitherLands", "oneLands", "bothLand"][landed]);
    },
  };
}
