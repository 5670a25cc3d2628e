// The verdict, in words.
import type { Message } from "../../analysis/messages.js";
import type { Voice } from "../../stage/text/voice.js";
import { comparedHalfLife, comparesDecay, type Model, type Trial } from "./model.js";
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
export function headingsOf({ pictured, settings }: Model, voice: Voice) {
  if (!pictured) return [];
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
