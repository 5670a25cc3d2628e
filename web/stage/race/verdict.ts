// How a row of a race stands, in words.

import { gapOf } from "../../core/figures/frames.js";
import type { Locale } from "../text/locale.js";
import { lastOf, type Run, target } from "./race.js";

/** A distance under this reads as 0.00. */
const unseen = 0.005;
const rounding = 1e-9;

/** The frame in which a dot came to rest on the target. 0 if it has not, or swung about on the way. */
function arrivalFrame({ positions, diverged }: Run): number {
  const left = positions.map((position) => Math.abs(target - position));
  const isDirect = left.every((distance, i) => i === 0 || distance <= left[i - 1] + rounding);
  return isDirect && !diverged
    ? Math.max(
        0,
        left.findIndex((distance) => distance < unseen),
      )
    : 0;
}

/** When each dot arrived, if all have, and further apart than the lengths of their frames explain. */
export function unequalArrivals(runs: Run[]): number[] | undefined {
  if (runs.some((run) => Math.abs(target - lastOf(run)) >= unseen)) return undefined;
  const frames = runs.map(arrivalFrame);
  if (frames.includes(0)) return undefined;
  const [began, ended] = [1, 0].map((back) => runs.map(({ times }, i) => times[frames[i] - back]));
  return Math.max(...began) >= Math.min(...ended) ? ended : undefined;
}

/** In hundredths, unless that would leave nothing. */
export const briefSeconds = (seconds: number, locale: Locale): string =>
  locale.text("seconds", {
    value: seconds < unseen ? locale.digits(seconds, 1) : locale.decimals(seconds),
  });

/** How a row's dots stand: apart, short of the target or past it. */
export function verdictOf(runs: Run[], locale: Locale, mustNotOvershoot = false): string {
  if (runs.some(({ gaveNaN }) => gaveNaN)) return locale.text("notANumber");
  if (runs.some(({ diverged }) => diverged)) return locale.text("diverged");
  // Rounded twice, so that rows which differ in the last digit alone read the same.
  const text = (key: string, value: number) =>
    locale.text(key, { value: locale.decimals(+value.toFixed(9)) });
  const positions = runs.map(lastOf);
  const past = Math.max(...positions) - target;
  const isAlone = runs.length === 1;
  // Dots that overshoot together, or arrive in turn, are "0.00 apart", which would read as success.
  const isWorse = isAlone || (mustNotOvershoot && past >= gapOf(positions));
  if (past >= unseen && isWorse) return text("overshoot", past);
  const arrivals = unequalArrivals(runs);
  if (arrivals) return locale.text("arrivedApart", { time: briefSeconds(gapOf(arrivals), locale) });
  return isAlone ? text("toGo", Math.abs(past)) : text("apart", gapOf(positions));
}
