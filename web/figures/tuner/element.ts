import { css, html, nothing } from "lit";
import { kinds, needsFps } from "../../core/convert.js";
import type { Kind } from "../../core/index.js";
import { copyText } from "../../stage/clipboard.js";
import { menu, textField } from "../../stage/controls.js";
import { Drag } from "../../stage/drag.js";
import { Figure } from "../../stage/figure.js";
import { halfLifeSlider, targetSlider, targetUnder } from "../../stage/settings-sliders.js";
import { Problem } from "../../stage/voice.js";
import { languages } from "./code.js";
import { convert, type Draft, isUnfinished } from "./conversion.js";
import { attributes, Model, type Settings, view } from "./model.js";
import { strings } from "./strings.js";

const presets = { snappy: 0.05, weighted: 0.15, loose: 0.5 };

/**
 * A half-life by feel, a conversion from an old constant, and code to copy.
 *
 * @tagname damp-tuner
 * @attr {number} [half-life=0.15] - 0.001 to 60 s.
 * @attr {number} [target=1.5] - Where the follower is heading, -3 to 3.
 * @attr {string} [kind=factorPerFrame] - Any kind that toHalfLife knows. smoothTime makes the follower and the code a spring.
 * @attr {number} [fps=60] - The frame rate that the old constant was tuned at, 1 to 1000.
 * @attr {string} [language=dampkit] - One of dampkit, javascript, cpp, unity, gdscript, bevy.
 * @csspart field - Each text field and menu.
 * @csspart code - The code to copy.
 */
export class DampTuner extends Figure<Settings, Model> {
  static override attributes = attributes;
  static override strings = strings;
  static override styles = [
    Figure.styles,
    css`
      .sentence { font-weight: 600; }
      .equivalents { color: var(--_muted); font-size: 13px; }
      .track { height: 84px; }
      .curve { height: 136px; }
      .presets, .converter, .bar { display: flex; flex-wrap: wrap; gap: 8px; align-items: end; }
      .presets button { flex: 1; padding: 0 4px; white-space: nowrap; }
      .presets span { color: var(--_muted); }
      .converter, .bar { margin-top: 8px; }
      .field { flex: 1 1 96px; }
      .converter .menu { flex: 4 1 280px; }
      .bar { margin-top: 14px; }
      .bar button { min-width: 84px; }
      pre {
        margin: 8px 0 0;
        padding: 12px;
        overflow-x: auto;
        border-radius: 6px;
        background: color-mix(in srgb, var(--_line) 12%, transparent);
        font: 13px / 19px ui-monospace, Menlo, Consolas, monospace;
        tab-size: 4;
      }
      @container (width < 500px) {
        .converter .menu { flex-basis: 100%; }
        .presets span { display: none; }
        [part="readout"] { min-height: 60px; } /* room to wrap, so the slider holds still */
      }
    `,
  ];

  protected readonly nameKey = "tuner";
  #draft: Draft = {};
  #problem: Problem | undefined;
  #isTyping = false;
  #copyState = "copy";

  readonly #drag = new Drag((grip) => this.change({ target: targetUnder(grip, view) }));

  protected simulate(settings: Settings, previous: Model | undefined): Model {
    return new Model(settings, previous);
  }

  protected async loadScene() {
    return (await import("./scene.js")).scene;
  }

  protected override get readerProblem(): Problem | undefined {
    return this.#isTyping && isUnfinished(this.#draft) ? undefined : this.#problem;
  }

  protected override store(key: string, value: unknown): void {
    const isNew = value !== this.getSetting(key);
    super.store(key, value);
    this.#copyState = "copy";
    // What was typed no longer describes the setting, unless #convert is about to put it back.
    if (isNew && ["halfLife", "kind", "fps"].includes(key)) {
      this.#draft = {};
      this.#problem = undefined;
    }
  }

  protected override isMoving({ follower }: Model): boolean {
    return !follower.settled;
  }

  protected override tick(dt: number, { follower, settings }: Model): void {
    follower.toward(settings.target, dt);
  }

  protected renderPicture({ state }: Model): unknown {
    const { voice } = this;
    const values = {
      halfLife: voice.seconds(state.halfLife),
      rate: state.rate,
      timeConstant: voice.seconds(state.timeConstant),
      smoothTime: voice.seconds(state.constant),
    };
    return html`<div part="readout" role="status">
        <p class="sentence">${voice.say(state.spring ? "springSentence" : "sentence", values)}</p>
        <p class="equivalents">${voice.say(state.spring ? "springEquivalents" : "equivalents", values)}</p>
      </div>
      ${this.#drag.panel("track")}
      <div class="panel curve"></div>`;
  }

  protected renderControls({ state }: Model): unknown {
    const { voice, change } = this;
    const { halfLife, target, kind, fps } = this.settings;
    const draft = this.#draft;
    const constant = draft.constant ?? voice.digits(state.constant, 4);
    const tunedAt = draft.fps ?? voice.digits(fps, 5);
    return html`<div class="settings">
        ${halfLifeSlider(voice, halfLife, change)} ${targetSlider(voice, target, change)}
      </div>
      <div class="presets">
        ${Object.entries(presets).map(([name, value]) => this.#renderPreset(name, value))}
      </div>
      <div class="converter">
        ${menu(voice.say("oldKind"), this.#options(kinds), kind, (kind) => this.#convert(kind, draft))}
        ${this.#renderField("oldConstant", constant, (constant) => ({ ...draft, constant }))}
        ${needsFps(kind) ? this.#renderField("tunedAt", tunedAt, (fps) => ({ constant, fps })) : nothing}
      </div>`;
  }

  protected override renderFooter({ state, settings }: Model): unknown {
    const { voice } = this;
    const choose = (language: Settings["language"]) => this.change({ language });
    return html`<div class="bar">
        ${menu(voice.say("language"), this.#options(languages), settings.language, choose)}
        <button part="button" type="button" aria-live="polite" @click=${this.#copy}>
          ${voice.say(this.#copyState)}
        </button>
      </div>
      <pre part="code" tabindex="0" translate="no">${state.code}</pre>`;
  }

  #renderField(name: string, text: string, draftWith: (text: string) => Draft): unknown {
    const type = (typed: string) => {
      this.#isTyping = true;
      this.#convert(this.settings.kind, draftWith(typed));
    };
    return textField(this.voice.say(name), text, type, () => {
      this.#isTyping = false;
      this.requestUpdate();
    });
  }

  #renderPreset(name: string, halfLife: number): unknown {
    // The target crosses the track, so that the choice is felt at once.
    const choose = () => this.change({ halfLife, target: this.settings.target > 0 ? -2.5 : 2.5 });
    return html`<button part="button" type="button" aria-pressed=${halfLife === this.settings.halfLife} @click=${choose}>
      ${this.voice.say(name)} <span>${this.voice.seconds(halfLife)}</span>
    </button>`;
  }

  #options<T extends string>(names: readonly T[]): [T, string][] {
    return names.map((name) => [name, this.voice.say(name)]);
  }

  #convert(kind: Kind, draft: Draft): void {
    const result = convert(kind, draft, this.settings.fps, this.voice);
    this.change(result instanceof Problem ? { kind } : { kind, ...result });
    this.#draft = draft;
    this.#problem = result instanceof Problem ? result : undefined;
  }

  async #copy(): Promise<void> {
    const isCopied = await copyText(this.renderRoot.querySelector("pre") as Element);
    this.#copyState = isCopied ? "copied" : "selected";
    this.requestUpdate();
  }
}
