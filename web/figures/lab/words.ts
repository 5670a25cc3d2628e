// The verdict, in words.
import type { Voice } from "../../stage/voice.js";
import { start, target } from "../chase/model.js";
import { comparedHalfLife, type Model } from "./model.js";
import type { Verdict } from "./reader/judge.js";

/** A drift under this share of the way is hard to see. */
const slight = 0.005;

function overshootOf({ overshoot }: Verdict, voice: Voice): string {
  if (overshoot === undefined) return "";
  if (overshoot === null) return voice.say("neverOvershoots");
  return voice.say(overshoot ? "overshoots" : "alwaysOvershoots", {
    seconds: voice.seconds(overshoot),
  });
}

/** The name and caption of each row. */
export function headingsOf({ pictured: verdict, settings }: Model, voice: Voice) {
  if (!verdict) return [];
  const drift = verdict.spread / (target - start);
  const values = {
    share: voice.say("percent", { value: voice.digits(100 * drift, 2) }),
    fps: voice.fps(settings.tunedAt),
    halfLife: voice.seconds(comparedHalfLife(verdict)),
  };
  const sentences = [
    voice.say(verdict.independent ? "agrees" : drift < 100 ? "drifts" : "fliesOff", values),
    verdict.isBackward ? voice.say("backward") : overshootOf(verdict, voice),
    verdict.isDecay ? voice.say("feel", values) : "",
  ];
  const isSlight = drift < slight && !verdict.fix;
  const second = verdict.fix ? "fix" : "comparison";
  return [
    {
      name: voice.say(verdict.independent ? "independent" : isSlight ? "nearly" : "dependent"),
      caption: sentences.filter(Boolean).join(" "),
    },
    { name: voice.say(second), caption: voice.say(`${second}Detail`, values) },
  ];
}
