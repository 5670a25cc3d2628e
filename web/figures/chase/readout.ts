// The words beside each of the chase's rows.

import { html, nothing } from "lit";
import { rateFromHalfLife } from "../../core/index.js";
import { trackPanel } from "../../stage/race/track.js";
import { verdictOf } from "../../stage/race/verdict.js";
import { Locale, stageStrings } from "../../stage/text/locale.js";
import type { Row } from "../../stage/text/readout.js";
import type { Settings } from "./api.js";
import type { MethodEntry } from "./methods.js";
import { builtInRows, type Model } from "./model.js";

/** Code keeps its decimal point in every language. */
const codeLocale = (code: string) => new Locale(stageStrings, { code });

function codeOf({ code, share }: MethodEntry, settings: Settings): unknown {
  const locale = codeLocale(code);
  const text = locale.text("code", {
    share: locale.share(share?.(settings) ?? 0),
    rate: rateFromHalfLife(settings.halfLife),
  });
  return html`<code part="code" translate="no">${text}</code>`;
}

const captionOf = ({ caption, share }: MethodEntry, settings: Settings, locale: Locale): string =>
  locale.text(caption[0], {
    share: locale.percent(share?.(settings) ?? 0),
    rate: rateFromHalfLife(settings.halfLife),
    halfLife: locale.seconds(settings.halfLife),
    dampingRatio: settings.dampingRatio,
  });

/** Each row with its track, and then whatever `plot` gives. */
export function rowsOf(
  { settings, state, race }: Model,
  locale: Locale,
  plot: () => unknown,
): Row[] {
  const isStalled = settings.hold && state.time > 0 && state.time < settings.hitch;
  return state.rows.map((row, i) => {
    const method: MethodEntry | undefined = builtInRows([settings.rows[i]])[0];
    return {
      name: row.label,
      verdict: isStalled
        ? locale.text("stalled")
        : verdictOf(race.runs[i], locale, method?.mustNotOvershoot),
      caption: method ? captionOf(method, settings, locale) : "",
      panels: [
        settings.code && method ? codeOf(method, settings) : nothing,
        trackPanel(settings.fps.length),
        settings.plot ? plot() : nothing,
      ],
    };
  });
}
