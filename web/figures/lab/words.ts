// The verdict, in words.

import type { Message } from "../../analysis/messages.js";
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

export function titleOf({ site, spread }: Trial): string {
  if (site.severity === "unsure") return "unsure";
  return site.kind ? "dependent" : spread < rounding ? "independent" : "nearly";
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

export function rowsOf(model: Model, locale: Locale): Row[] {
  const shape = model.pictured?.motion.shape;
  const rates = model.settings.fps.length;
  // A jump is judged by its peaks, and a lone run has neither a target nor a rival.
  const hasVerdict = shape !== "jump" && !(shape === "run" && rates === 1);
  return headingsOf(model, locale).map((heading, i) => ({
    ...heading,
    verdict: hasVerdict ? verdictOf(model.race.runs[i], locale) : "",
    panels: shape === "jump" ? panel("track", jumpHeight) : trackPanel(rates),
  }));
}
