import { stepsOf } from "../../core/figure-maths.js";
import { eachFrame } from "../../core/frames.js";
import {
  damp,
  frameRateSpread,
  framesToClose,
  fromHalfLife,
  iterativeLerp,
  rateFromHalfLife,
  remainingAfter,
} from "../../core/index.js";
import { commonRates } from "../../core/spread.js";
import type { FactsState, Settings } from "./api.js";

export interface Model {
  settings: Settings;
  state: FactsState;
  /** For each way to cut the second, the time and the share left at each frame's end. */
  cuts: [time: number, left: number][][];
}

export const closedShare = 0.9;
const comparedMethods = ["fixed", "scaled", "decay", "fraction"] as const;

function cutSecond(fps: number, rate: number): [number, number][] {
  const marks: [number, number][] = [];
  let left = 1;
  eachFrame({ fps }, 1, (dt, end) => {
    left = damp(left, 0, rate, dt);
    marks.push([end, left]);
    return true;
  });
  return marks;
}

export function simulate(settings: Settings): Model {
  const { factor, halfLife, fps } = settings;
  const rate = rateFromHalfLife(halfLife);
  const timeConstant = fromHalfLife("timeConstant", halfLife);
  const frames = framesToClose(factor, closedShare);
  const cutRates = [...fps, 1];
  const cuts = cutRates.map((each) => cutSecond(each, rate));
  const spreadRates = [...new Set([...commonRates, ...fps])];

  const state: FactsState = {
    frames,
    seconds: fps.map((each) => frames / each),
    ratio: Math.max(...fps) / Math.min(...fps),
    closedInTwoFrames: iterativeLerp(0, 1, factor, 2),
    rate,
    timeConstant,
    leftAfterTimeConstant: remainingAfter(halfLife, timeConstant),
    leftAfterOneSecond: cuts.map((marks) => ({
      frames: marks.length,
      left: marks[marks.length - 1][1],
    })),
    spreads: comparedMethods.map((method) => ({
      method,
      spread: frameRateSpread(stepsOf(method, factor, halfLife), { fps: spreadRates }).spread,
    })),
  };
  return { settings, state, cuts };
}
