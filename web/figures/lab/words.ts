// The verdict, in words.

import type { Message } from "../../analysis/messages.js";
import { gapOf } from "../../core/figures/frames.js";
import { lastOf, type Run } from "../../stage/race/race.js";
import { trackPanel } from "../../stage/race/track.js";
import { verdictOf } from "../../stage/race/verdict.js";
import type { Locale } from "../../stage/text/locale.js";
import { panel, type Row } from "../../stage/text/readout.js";
import { comparedHalfLife, comparesDecay, type Model, rounding, type Trial } from "./model.js";
import { jumpHeight } from "./scene.js";
import { keyOf } from "./strings.js";

function sentenceOf(locale: Locale, { key, values = {} }: Message): string {
  const formatted = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? locale.digits(value, 5) : value,
  ]);
  return locale.text(keyOf(key), Object.fromEntries(formatted));
}

const isAdvice = ({ key }: Message) => key.startsWith("advice");

export const adviceOf = ({ site }: Trial, locale: Locale): string =>
  site.sentences
    .filter(isAdvice)
    .map((each) => sentenceOf(locale, each))
    .join(" ");

/** A drift under this part of the way can hardly be seen in the race. */
const tinyDrift = 0.01;

/** These kinds of code are nearly right, so their drift can be as small as their numbers make it. */
const tinyKeys: Record<string, string> = { scaled: "tinyScaled", euler: "tinyEuler" };

function tinyKeyOf({ site: { kind, drift, severity } }: Trial): string | undefined {
  const isTiny = severity === "warning" && drift !== null && drift < tinyDrift;
  return kind && isTiny ? tinyKeys[kind] : undefined;
}

export function titleOf(trial: Trial): string {
  const { site, spread } = trial;
  if (site.severity === "unsure") return "unsure";
  if (site.kind) return tinyKeyOf(trial) ? "nearly" : "dependent";
  return spread < rounding ? "independent" : "nearly";
}

/** The name and caption of each row. */
function headingsOf({ pictured, settings }: Model, locale: Locale) {
  // Unseen words keep the room for those to come.
  if (!pictured) {
    const caption = locale.text("fixDetail", { fps: locale.fps(settings.tunedAt) });
    return [
      { name: locale.text("dependent"), caption },
      { name: locale.text("fix"), caption },
    ];
  }
  const { site } = pictured;
  const values = {
    fps: locale.fps(pictured.paste.tunedAt),
    halfLife: locale.seconds(comparedHalfLife(pictured)),
  };
  const sentences = site.sentences
    .filter((each) => !isAdvice(each))
    .map((each) => sentenceOf(locale, each));
  const tinyKey = tinyKeyOf(pictured);
  if (tinyKey)
    sentences.push(locale.text(tinyKey, { percent: locale.digits(100 * (site.drift ?? 0), 1) }));
  if (site.halfLife !== null) sentences.push(locale.text("tunedHalfLife", values));
  const isDecay = comparesDecay(pictured);
  const remedy = site.fix ? "fix" : site.suggestion && "suggested";
  const name = remedy || (isDecay ? "comparison" : "goal");
  return [
    { name: locale.text(titleOf(pictured)), caption: sentences.join(" ") },
    {
      name: locale.text(name),
      caption: locale.text(isDecay && !remedy ? "comparisonDetail" : "fixDetail", values),
    },
  ];
}

/** A gap under this would be written with an exponent. */
const smallestGap = 1e-6;

/** Code with a fault is not called "0.00 apart" while its dots differ. */
function gapInWords(runs: Run[], hasFault: boolean, locale: Locale): string {
  const apart = (value: string) => locale.text("apart", { value });
  const [words, gap] = [verdictOf(runs, locale), gapOf(runs.map(lastOf))];
  const isHidden = hasFault && gap >= smallestGap && words === apart(locale.decimals(0));
  return isHidden ? apart(locale.digits(gap, 1)) : words;
}

export function rowsOf(model: Model, locale: Locale): Row[] {
  const shape = model.pictured?.motion.shape;
  const rates = model.settings.fps.length;
  // A jump is judged by its peaks, and a lone run has neither a target nor a rival.
  const hasVerdict = shape !== "jump" && !(shape === "run" && rates === 1);
  const hasFault = Boolean(model.pictured?.site.kind);
  return headingsOf(model, locale).map((heading, i) => ({
    ...heading,
    verdict: hasVerdict ? gapInWords(model.race.runs[i], hasFault && i === 0, locale) : "",
    panels: shape === "jump" ? panel("track", jumpHeight) : trackPanel(rates),
  }));
}
