// Controls for the settings that several figures have.
import { clamp } from "../core/index.js";
import { slider } from "./controls.js";
import type { Grip } from "./drag.js";
import { type Span, scale } from "./scale.js";
import type { Voice } from "./voice.js";

type Change<Settings> = (changes: Settings) => void;

export const halfLifeSlider = (
  voice: Voice,
  halfLife: number,
  change: Change<{ halfLife: number }>,
  min = 0.01,
) =>
  slider(
    voice.say("halfLife"),
    halfLife,
    voice.seconds(halfLife),
    { min, max: 1, step: 0.01 },
    (halfLife) => change({ halfLife }),
  );

export const factorSlider = (voice: Voice, factor: number, change: Change<{ factor: number }>) =>
  slider(
    voice.say("factor"),
    factor,
    voice.digits(factor, 3),
    { min: 0.01, max: 1, step: 0.01 },
    (factor) => change({ factor }),
  );

export const jitterSlider = (voice: Voice, jitter: number, change: Change<{ jitter: number }>) =>
  slider(
    voice.say("jitter"),
    jitter,
    voice.percent(jitter),
    { min: 0, max: 1, step: 0.05 },
    (jitter) => change({ jitter }),
  );

export const fpsSliders = (voice: Voice, fps: number[], change: Change<{ fps: number[] }>) =>
  fps.map((rate, i) =>
    slider(
      voice.say("frameRate", { index: i + 1 }),
      rate,
      voice.fps(rate),
      { min: 1, max: 240, step: 1 },
      (value) => change({ fps: fps.map((other, j) => (j === i ? value : other)) }),
    ),
  );

export const targetSlider = (voice: Voice, target: number, change: Change<{ target: number }>) =>
  slider(
    voice.say("targetControl"),
    target,
    voice.decimals(target, 1),
    { min: -3, max: 3, step: 0.1 },
    (target) => change({ target }),
  );

/** The target that the pointer asks for, on a panel that shows `view` from edge to edge. */
export const targetUnder = ({ x, width }: Grip, view: Span): number =>
  Number(clamp(scale([0, width], view)(x), -3, 3).toFixed(3));
