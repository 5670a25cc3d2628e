import { stepsOf } from "../../core/figures/figure-maths.js";
import {
  type Clock,
  eachFrame,
  frameCount,
  frameEnd,
  gapOf,
  wholeFrames,
} from "../../core/figures/frames.js";
import { type CreateStep, clamp } from "../../core/index.js";
import { refusal } from "../../stage/attributes/kinds.js";
import { sameOn } from "../../stage/attributes/same.js";
import type { Span } from "../../stage/drawing/scale.js";
import { timeOf } from "../../stage/playback/timeline.js";
import { Problem, type Voice } from "../../stage/text/voice.js";
import type { ChaseRow, ChaseState, Settings } from "./api.js";
import { type MethodEntry, methods } from "./methods.js";
import { checkedSteps } from "./own-row.js";

export const start = -3;
export const target = 3;
const mostFrames = 200_000;
/** A run that gets this far has diverged. */
const runaway = 1e6;
/** The view widens to hold an overshoot, but no further than this. */
const widestView: Span = [-9, 15];

/** One dot's journey: where it was at the start, and at the end of each frame. */
export interface Run {
  times: number[];
  positions: number[];
  diverged: boolean;
}

export interface Model {
  settings: Settings;
  state: ChaseState;
  /** For each row and frame rate, the run up to `time`. */
  runs: Run[][];
  /** The same over the whole duration. */
  courses: Run[][];
  /** The same at all times, so that the target holds still. */
  view: Span;
}

function run(createStep: CreateStep, clock: Clock, duration: number): Run {
  const step = createStep(start);
  const result = { times: [0], positions: [start], diverged: false };
  let position = start;
  eachFrame(clock, duration, (dt, end) => {
    position = step(position, target, dt);
    result.diverged = !(Math.abs(position) < runaway);
    if (Number.isFinite(position)) {
      result.times.push(end);
      result.positions.push(clamp(position, -runaway, runaway));
    }
    return !result.diverged;
  });
  return result;
}

export const builtInRows = (rows: ChaseRow[]): MethodEntry[] =>
  rows.flatMap((row) => (typeof row === "string" ? [methods[row]] : []));

export const shortestHalfLife = (rows: ChaseRow[]): number =>
  Math.max(0, ...builtInRows(rows).map((method) => method.shortestHalfLife ?? 0));

function check({ rows, halfLife, duration }: Settings, clocks: Clock[]): void {
  const min = shortestHalfLife(rows);
  if (halfLife < min) {
    throw refusal("half-life", String(halfLife), (voice) =>
      voice.say("allowedForFraction", { min }),
    );
  }
  const frames = rows.length * clocks.reduce((sum, clock) => sum + frameCount(clock, duration), 0);
  if (frames > mostFrames) {
    throw new Problem((voice) => voice.say("tooManyFrames", { frames, most: mostFrames }));
  }
}

function viewOf(runs: Run[]): Span {
  let [low, high] = [start, target];
  for (const { positions } of runs) {
    for (const position of positions) {
      low = Math.min(low, position);
      high = Math.max(high, position);
    }
  }
  return [Math.max(low, widestView[0]), Math.min(high, widestView[1])];
}

export const lastOf = ({ positions }: Run): number => positions[positions.length - 1];

/** The end of the slowest rate's next frame, or of its last. */
export function steppedTime(settings: Settings, direction: 1 | -1): number {
  const { jitter, hitch, duration } = settings;
  const [clock, time] = [{ fps: Math.min(...settings.fps), jitter, hitch }, timeOf(settings)];
  const frame = direction > 0 ? wholeFrames(clock, time) + 1 : frameCount(clock, time) - 1;
  return Math.min(Number(frameEnd(clock, frame).toPrecision(14)), duration);
}

export function simulate(settings: Settings, voice: Voice, previous?: Model): Model {
  const { duration, rows, jitter, hitch, hold } = settings;
  const clocks = settings.fps.map((fps) => ({ fps, jitter, hitch }));
  check(settings, clocks);
  const race = (row: ChaseRow, seconds: number, isHeld = false) => {
    const steps = typeof row === "string" ? stepsOf(row, settings) : checkedSteps(row);
    return clocks.map((clock) =>
      run(steps, clock, isHeld ? frameEnd(clock, wholeFrames(clock, seconds)) : seconds),
    );
  };

  const courseKeys = [
    "duration",
    "fps",
    "rows",
    "factor",
    "halfLife",
    "dampingRatio",
    "jitter",
    "hitch",
  ] as const;
  const isSameRace = previous && sameOn(previous.settings, settings, ...courseKeys);
  const courses = isSameRace ? previous.courses : rows.map((row) => race(row, duration));
  const time = timeOf(settings);
  const runs = rows.map((row) => race(row, time, hold));

  const summaries = rows.map((row, i) => {
    const positions = runs[i].map(lastOf);
    return {
      label: typeof row === "string" ? voice.say(row) : row.label,
      positions,
      gap: gapOf(positions),
      ...(runs[i].some(({ diverged }) => diverged) && { diverged: true as const }),
    };
  });
  const view = isSameRace ? previous.view : viewOf(courses.flat());
  return { settings, state: { time, rows: summaries }, runs, courses, view };
}
