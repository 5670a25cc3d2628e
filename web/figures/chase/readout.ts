// The words beside each of the chase's rows.

import { html, nothing } from "lit";
import { rateFromHalfLife } from "../../core/index.js";
import { trackPanel, verdictOf } from "../../stage/race/track.js";
import type { Row } from "../../stage/text/readout.js";
import { stageStrings, Voice } from "../../stage/text/voice.js";
import type { Settings } from "./api.js";
import type { MethodEntry } from "./methods.js";
import { builtInRows, type Model } from "./model.js";

/** Code keeps its decimal point in every language. */
const codeVoice = (code: string) => new Voice(stageStrings, { code });

function codeOf({ code, share }: MethodEntry, settings: Settings): unknown {
  const voice = codeVoice(code);
  const text = voice.say("code", {
    share: voice.share(share?.(settings) ?? 0),
    rate: rateFromHalfLife(settings.halfLife),
  });
  return html`<code part="code" translate="no">${text}</code>`;
}

const captionOf = ({ caption, share }: MethodEntry, settings: Settings, voice: Voice): string =>
  voice.say(caption[0], {
    share: voice.percent(share?.(settings) ?? 0),
    rate: rateFromHalfLife(settings.halfLife),
    halfLife: voice.seconds(settings.halfLife),
    dampingRatio: settings.dampingRatio,
  });

/** Each row with its track, and then whatever `plot` gives. */
export function rowsOf({ settings, state, race }: Model, voice: Voice, plot: () => unknown): Row[] {
  const isStalled = settings.hold && state.time > 0 && state.time < settings.hitch;
  return state.rows.map((row, i) => {
    const method: MethodEntry | undefined = builtInRows([settings.rows[i]])[0];
    return {
      name: row.label,
      verdict: isStalled
        ? voice.say("stalled")
        : verdictOf(race.runs[i], voice, method?.mustNotOvershoot),
      caption: method ? captionOf(method, settings, voice) : "",
      panels: [
        settings.code && method ? codeOf(method, settings) : nothing,
        trackPanel(settings.fps.length),
        settings.plot ? plot() : nothing,
      ],
    };
  });
}
