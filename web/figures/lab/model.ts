import { findingOf } from "../../analysis/judge/findings.js";
import { asAtRate, type Motion, motionOf } from "../../analysis/measure/motion.js";
import type { Paste, PastedSite } from "../../analysis/paste/paste.js";
import { stepsOf } from "../../core/figures/figure-maths.js";
import { type CreateStep, frameRateSpread } from "../../core/index.js";
import { sameOn } from "../../stage/attributes/settings.js";
import { type Race, runRace } from "../../stage/race/race.js";
import type { LabState, Settings } from "./api.js";
import { type Reading, read } from "./reading.js";

/** The site that is raced. */
export interface Trial {
  paste: Paste;
  site: PastedSite;
  motion: Motion;
  spread: number;
}

export interface Model {
  settings: Settings;
  /** Null while the code has no verdict. */
  state: LabState | null;
  reading: Reading;
  trial: Trial | undefined;
  /** The last trial that there was, whose picture stays while a line is half typed. */
  pictured: Trial | undefined;
  /** The pictured code's step, and the one that it is compared with. */
  rows: CreateStep[];
  race: Race;
}

/** A spread under this is rounding. */
export const rounding = 1e-9;
const standStill: CreateStep = () => (position) => position;

/** That of the second row, if it is decay. */
export const comparedHalfLife = ({ site }: Trial): number => site.halfLife ?? 0.15;

/** Whether the second row is decay, and not the code's own motion at the tuned rate. */
export const comparesDecay = ({ site, motion }: Trial): boolean =>
  motion.shape === "chase" && (site.halfLife !== null || site.kind === "misuse");

function trialOf(paste: Paste, site: PastedSite, tunedAt: number): Trial {
  const own = motionOf(
    site.judged,
    paste.sites.map(({ judged }) => judged),
  );
  // Code on a fixed step takes the same steps on any screen.
  const isPaced =
    site.judged.pace === "fixed" ||
    site.judged.pace === "once" ||
    site.sentences[0].key === "fineTween";
  const motion = isPaced ? { ...own, createStep: asAtRate(own.createStep, tunedAt) } : own;
  return { paste, site, motion, spread: isPaced ? 0 : frameRateSpread(motion.createStep).spread };
}

function rowsFor(trial: Trial | undefined, tunedAt: number): CreateStep[] {
  const compared = (each: Trial) =>
    comparesDecay(each)
      ? stepsOf("decay", { factor: 0, dampingRatio: 1, halfLife: comparedHalfLife(each) })
      : asAtRate(each.motion.createStep, tunedAt);
  return trial ? [trial.motion.createStep, compared(trial)] : [standStill, standStill];
}

function stateOf({ sites }: Paste, trial: Trial | undefined): LabState {
  const findings = sites
    .filter(({ kind }) => kind)
    .map(({ judged, needsEngine, ...draft }) => {
      const { file, place, edits, ...finding } = findingOf(draft);
      return finding as LabState["findings"][number];
    });
  const { site, spread = 0 } = trial ?? {};
  return {
    independent: !site?.kind && spread < rounding,
    spread,
    halfLife: site?.halfLife ?? null,
    fix: site?.fix ?? null,
    findings,
  };
}

/** `chosenAt` is where the site that the reader picked starts. */
export function simulate(
  settings: Settings,
  chosenAt: number | undefined,
  previous?: Model,
): Model {
  const isRead =
    previous &&
    !previous.reading.needs &&
    sameOn(previous.settings, settings, "code", "values", "engine", "runs", "tunedAt");
  const reading = isRead ? previous.reading : read(settings);
  const { paste } = reading;
  const site = paste?.sites.find(({ place }) => place.at === chosenAt) ?? paste?.sites[0];
  const trial =
    site === previous?.trial?.site
      ? previous?.trial
      : paste && site && trialOf(paste, site, settings.tunedAt);
  const pictured = trial ?? previous?.pictured;
  const hasSameRows = previous && pictured === previous.pictured;
  const rows = hasSameRows ? previous.rows : rowsFor(pictured, settings.tunedAt);
  const race = runRace(rows, settings, hasSameRows ? previous.race : undefined);
  const state =
    isRead && trial === previous.trial ? previous.state : paste ? stateOf(paste, trial) : null;
  return { settings, state, reading, trial, pictured, rows, race };
}
