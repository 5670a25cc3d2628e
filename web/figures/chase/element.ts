import { css, html, nothing, unsafeCSS } from "lit";
import { shortestFractionHalfLife } from "../../core/figure-maths.js";
import { clamp } from "../../core/index.js";
import { refusal } from "../../stage/attributes.js";
import { slider } from "../../stage/controls.js";
import { Drag } from "../../stage/drag.js";
import { Figure } from "../../stage/figure.js";
import { scale } from "../../stage/scale.js";
import {
  factorSlider,
  fpsSliders,
  halfLifeSlider,
  jitterSlider,
} from "../../stage/settings-sliders.js";
import { TimedFigure } from "../../stage/timed.js";
import type { Problem } from "../../stage/voice.js";
import type { ChaseRow } from "../types.js";
import { aboveLanes, belowLanes, laneHeight, lanesFor, plotGutter, trackInset } from "./layout.js";
import { attributes, type Model, mostRows, type Settings, simulate } from "./model.js";
import { strings } from "./strings.js";

const trackHeights = [2, 3, 4, 5, 6, 7, 8].map((rates) => {
  const height = aboveLanes + lanesFor(rates) * laneHeight + belowLanes;
  return `.rates-${rates} { height: ${height}px; }`;
});

function readRows(rows: unknown[]): ChaseRow[] | Problem {
  const read = rows.map((row) => {
    if (typeof row === "string") return attributes.rows.parse(row)?.[0];
    const { label, createStep } = Object(row);
    return typeof label === "string" && typeof createStep === "function" ? row : undefined;
  });
  if (rows.length <= mostRows && !read.includes(undefined)) return read as ChaseRow[];
  const names = rows.slice(0, 20).map((row) => (typeof row === "string" ? row : Object(row).label));
  return refusal("rows", names.join(" "), (voice) => voice.say("allowedRows", { most: mostRows }));
}

/**
 * One chase at two or more frame rates, a row for each way of stepping.
 *
 * @tagname damp-chase
 * @attr {number} [time=0.3] - Seconds since the target moved, held within the duration.
 * @attr {number} [duration=1.2] - The end of the time slider, 0.01 to 60 s.
 * @attr {number[]} [fps=30 144] - Two to eight frame rates, each 1 to 1000.
 * @attr {string[]} [rows=fixed decay] - Up to six of fixed, scaled, decay, fraction, sine, sine-euler, ball, ball-euler.
 * @attr {number} [factor=0.1] - The share that the fixed row closes each frame, 0 to 1.
 * @attr {number} [half-life=0.15] - Tunes scaled, decay, fraction and the sines, 0 to 60 s.
 * @attr {number} [jitter=0] - How uneven the frames are, 0 to 1.
 * @attr {number} [hitch=0] - The length of the first frame, 0 to 60 s.
 * @attr {boolean} plot - Plots position over time, with a mark per frame.
 * @attr {boolean} controls - Shows sliders for the settings.
 * @attr {boolean} autoplay - Plays while on screen, unless the reader prefers reduced motion.
 * @csspart play - The play button.
 */
export class DampChase extends TimedFigure<Settings, Model> {
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [
    Figure.styles,
    css`${unsafeCSS(trackHeights.join(""))} .plot { height: 160px; }`,
  ];

  protected readonly nameKey = "chase";

  readonly #scrub = new Drag(({ x, width }) => {
    const { duration } = this.settings;
    const time = scale([plotGutter, width - trackInset], [0, duration])(x);
    this.scrubTo(clamp(Number(time.toFixed(2)), 0, duration));
  });

  protected simulate(settings: Settings, previous: Model | undefined): Model {
    return simulate(settings, this.voice, previous);
  }

  protected async loadScene() {
    return (await import("./scene.js")).scene;
  }

  /** Code cannot be an attribute, so rows that include some are kept beside it. */
  protected override setSetting(key: string, value: unknown): void {
    if (key !== "rows") {
      super.setSetting(key, value);
      return;
    }
    const hasCode = Array.isArray(value) && value.some((row) => typeof row !== "string");
    this.store(key, attributes.rows.initial);
    super.setSetting(key, hasCode ? null : value);
    if (hasCode) this.store(key, readRows(value));
  }

  protected renderPicture({ settings, state }: Model): unknown {
    const { voice } = this;
    const rows = state.rows.map(({ label, gap, diverged }) => ({
      name: label,
      verdict: voice.say(diverged ? "diverged" : "apart", { value: voice.decimals(gap) }),
      panels: html`<div class="panel rates-${settings.fps.length}"></div>
        ${settings.plot ? this.#scrub.panel("plot") : nothing}`,
    }));
    return this.renderReadout(rows);
  }

  protected renderControls(model: Model): unknown {
    return [this.renderTimeline(model), this.settings.controls ? this.#renderSettings() : nothing];
  }

  #renderSettings(): unknown {
    const { voice, change } = this;
    const { rows, factor, halfLife, fps, jitter, hitch, duration } = this.settings;
    const usesHalfLife = rows.some((row) => typeof row === "string" && !/^(fixed|ball)/.test(row));
    const shortest = rows.includes("fraction") ? shortestFractionHalfLife : undefined;
    return html`<div class="settings">
      ${fpsSliders(voice, fps, change)}
      ${rows.includes("fixed") ? factorSlider(voice, factor, change) : nothing}
      ${usesHalfLife ? halfLifeSlider(voice, halfLife, change, shortest) : nothing}
      ${jitterSlider(voice, jitter, change)}
      ${slider(voice.say("hitch"), hitch, voice.seconds(hitch), { min: 0, max: 1, step: 0.01 }, (hitch) => change({ hitch }))}
      ${slider(voice.say("duration"), duration, voice.seconds(duration), { min: 0.1, max: 5, step: 0.1 }, (duration) => change({ duration }))}
    </div>`;
  }
}
