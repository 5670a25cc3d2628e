// The verdict, in words.

import type { Message } from "../../analysis/messages.js";
import { trackPanel, verdictOf } from "../../stage/race/track.js";
import { panel, type Row } from "../../stage/text/readout.js";
import type { Voice } from "../../stage/text/voice.js";
import { comparedHalfLife, comparesDecay, type Model, type Trial } from "./model.js";
import { jumpHeight } from "./scene.js";
import { keyOf } from "./strings.js";

export function say(voice: Voice, { key, values = {} }: Message): string {
  const shown = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? voice.digits(value, 5) : value,
  ]);
  return voice.say(keyOf(key), Object.fromEntries(shown));
}

const isAdvice = ({ key }: Message) => key.startsWith("advice");

export const adviceOf = ({ site }: Trial, voice: Voice): string =>
  site.sentences
    .filter(isAdvice)
    .map((each) => say(voice, each))
    .join(" ");

export function titleOf({ site, spread }: Trial): string {
  if (site.severity === "unsure") return "unsure";
  return site.kind ? "dependent" : spread < 1e-9 ? "independent" : "nearly";
}

/** The name and caption of each row. */
function headingsOf({ pictured, settings }: Model, voice: Voice) {
  if (!pictured) return [0, 1].map(() => ({ name: "", caption: "" }));
  const { site } = pictured;
  const values = {
    fps: voice.fps(settings.tunedAt),
    halfLife: voice.seconds(comparedHalfLife(pictured)),
  };
  const sentences = site.sentences
    .filter((each) => !isAdvice(each))
    .map((each) => say(voice, each));
  if (site.halfLife !== null) sentences.push(voice.say("feel", values));
  const isDecay = comparesDecay(pictured);
  const name = site.fix ? "fix" : isDecay ? "comparison" : "goal";
  return [
    { name: voice.say(titleOf(pictured)), caption: sentences.join(" ") },
    {
      name: voice.say(name),
      caption: voice.say(isDecay && !site.fix ? "comparisonDetail" : "fixDetail", values),
    },
  ];
}

export function rowsOf(model: Model, voice: Voice): Row[] {
  const shape = model.pictured?.motion.shape;
  const rates = model.settings.fps.length;
  // A jump is judged by its peaks, and a lone run has neither a target nor a rival.
  const hasVerdict = shape !== "jump" && !(shape === "run" && rates === 1);
  return headingsOf(model, voice).map((heading, i) => ({
    ...heading,
    verdict: hasVerdict ? verdictOf(model.race.runs[i], voice) : "",
    panels: shape === "jump" ? panel("track", jumpHeight) : trackPanel(rates),
  }));
}
