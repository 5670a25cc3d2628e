// The slider for a fraction per second, over half-lives that each point to their place on it.

import { css, html, svg } from "lit";
import { fromHalfLife, toHalfLife } from "../../core/index.js";
import type { Host } from "../../stage/attributes/settings.js";
import { slider } from "../../stage/controls/sliders.js";
import { scale } from "../../stage/drawing/geometry.js";
import type { Settings } from "./api.js";

const range = { min: 0.1, max: 0.999, step: 0.001 };
/** From loose to snappy. The last is past the slider's end, where only its button can go. */
const halfLives = [0.5, 0.15, 0.1, 0.05];

const fractionOf = (halfLife: number) => fromHalfLife("fractionPerSecond", halfLife);

export function fractionDial({ locale, settings }: Host<Settings>, current: number): unknown {
  const slide = (fraction: number) =>
    settings.change({ halfLife: +toHalfLife("fractionPerSecond", fraction).toPrecision(6) });
  const pointers = halfLives.map((halfLife, i) => {
    const onSlider = scale([range.min, range.max], [0, 100])(fractionOf(halfLife));
    const onButton = ((i + 0.5) / halfLives.length) * 100;
    return svg`<line x1="${onSlider}%" y1="0" x2="${onButton}%" y2="100%" />`;
  });
  const buttons = halfLives.map(
    (halfLife) =>
      html`<button part="button" type="button" aria-pressed=${halfLife === current} @click=${() => settings.change({ halfLife })}>
        ${locale.seconds(halfLife)}
      </button>`,
  );
  const fraction = fractionOf(current);
  return html`<div class="dial">
    ${slider(locale.text("fraction"), fraction, locale.share(fraction), range, slide)}
    <svg aria-hidden="true">${pointers}</svg>
    <div role="group" aria-label=${locale.text("halfLife")}>${buttons}</div>
    <p class="caption" part="label">${locale.text("dialDetail", { halfLife: locale.seconds(0.15), fraction: fractionOf(0.15) })}</p>
  </div>`;
}

export const dialStyles = css`
  .settings > .dial { flex-basis: 100%; }
  /* A thumb's centre stops 8px short of each end. */
  .dial svg { display: block; width: calc(100% - 16px); height: 24px; margin: -4px 8px 0; overflow: visible; stroke: var(--_muted); }
  .dial [role="group"] { display: flex; gap: 4px; margin-bottom: 3px; direction: ltr; }
  .dial button { flex: 1; padding: 0; font-size: var(--_small); }
`;
