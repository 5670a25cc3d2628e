import { stepsOf } from "../../core/figure-maths.js";
import type { CreateStep } from "../../core/index.js";
import { sameOn } from "../../stage/same.js";
import type { Voice } from "../../stage/voice.js";
import type { ChaseRow } from "../chase/api.js";
import { type Model as Race, simulate as race } from "../chase/model.js";
import type { LabState, Settings } from "./api.js";
import { type Judgement, judge, type Verdict } from "./reader/judge.js";
import { readValues } from "./reader/values.js";

export interface Model {
  settings: Settings;
  /** Null while the code has no verdict. */
  state: LabState | null;
  judgement: Judgement;
  /** The last verdict that there was, whose picture stays while a line is half typed. */
  pictured: Verdict | undefined;
  race: Race;
}

const standStill: CreateStep = () => (position) => position;

/** That of the second row. */
export const comparedHalfLife = (verdict?: Verdict): number =>
  (verdict?.isDecay && verdict.halfLife) || 0.15;

const unusedTuning = { factor: 0, halfLife: 0, dampingRatio: 1 };

function rowsFor(verdict?: Verdict): ChaseRow[] {
  const decay = stepsOf("decay", { ...unusedTuning, halfLife: comparedHalfLife(verdict) });
  const steps = verdict
    ? [verdict.createStep, verdict.createFixedStep ?? decay]
    : [standStill, standStill];
  return steps.map((createStep) => ({ label: "", createStep }));
}

export function simulate(settings: Settings, voice: Voice, previous?: Model): Model {
  const isJudged = previous && sameOn(previous.settings, settings, "code", "values", "tunedAt");
  const judgement = isJudged
    ? previous.judgement
    : judge(settings.code, readValues(settings.values), settings.tunedAt);
  const { verdict } = judgement;
  const pictured = verdict ?? previous?.pictured;
  const rows =
    previous && pictured === previous.pictured ? previous.race.settings.rows : rowsFor(pictured);
  const chase = {
    ...settings,
    ...unusedTuning,
    rows,
    plot: false,
    code: false,
    hold: false,
    controls: false,
  };
  const state = verdict && {
    independent: verdict.independent,
    spread: verdict.spread,
    halfLife: verdict.halfLife,
    fix: verdict.fix,
  };
  return {
    settings,
    state: state ?? null,
    judgement,
    pictured,
    race: race(chase, voice, previous?.race),
  };
}
