// The words beside each of the chase's rows.
import { html, nothing } from "lit";
import { rateFromHalfLife } from "../../core/index.js";
import { panel, type Row } from "../../stage/text/readout.js";
import { stageStrings, Voice } from "../../stage/text/voice.js";
import type { ChaseState, Settings } from "./api.js";
import { trackHeight } from "./layout.js";
import type { MethodEntry } from "./methods.js";
import { builtInRows, type Model, target } from "./model.js";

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

function verdictOf(row: ChaseState["rows"][number], method: MethodEntry | undefined, voice: Voice) {
  // Rounded twice, so that rows which differ in the last digit alone read the same.
  const say = (key: string, value: number) =>
    voice.say(key, { value: voice.decimals(+value.toFixed(9)) });
  const past = Math.max(...row.positions) - target;
  const isAlone = row.positions.length === 1;
  if (row.diverged) return voice.say("diverged");
  // Dots that overshoot together are "0.00 apart", which would read as success.
  if (past >= 0.005 && (isAlone || method?.mustNotOvershoot)) return say("overshoot", past);
  return isAlone ? say("toGo", Math.abs(past)) : say("apart", row.gap);
}

/** Each row with its track, and then whatever `plot` gives. */
export function rowsOf({ settings, state }: Model, voice: Voice, plot: () => unknown): Row[] {
  const isStalled = settings.hold && state.time > 0 && state.time < settings.hitch;
  return state.rows.map((row, i) => {
    const method: MethodEntry | undefined = builtInRows([settings.rows[i]])[0];
    return {
      name: row.label,
      verdict: isStalled ? voice.say("stalled") : verdictOf(row, method, voice),
      caption: method ? captionOf(method, settings, voice) : "",
      panels: [
        settings.code && method ? codeOf(method, settings) : nothing,
        panel("track", trackHeight(settings.fps.length)),
        settings.plot ? plot() : nothing,
      ],
    };
  });
}
