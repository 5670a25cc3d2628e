import { type CSSResultGroup, html, nothing } from "lit";
import { wasmFailure } from "../core/wasm.js";
import type { SettingsOf, stageAttributes } from "./attributes.js";
import { Configured } from "./configured.js";
import { controlStyles } from "./controls.js";
import { Lifetime } from "./lifetime.js";
import { Picture } from "./picture.js";
import type { Scene } from "./sketch.js";
import { figureStyles } from "./styles.js";
import { inkSwatches, pageSwatch, themeStyles } from "./theme.js";
import { Ticker } from "./ticker.js";
import { Problem, type Strings, Voice } from "./voice.js";

const keepInside = (event: Event) => event.stopPropagation();

/**
 * What all figures do alike. A figure adds its attributes and strings, a model, a scene, and the
 * markup of its picture and controls.
 *
 * @attr {string} [theme=auto] - auto follows the page; light and dark bring their own background.
 * @attr {string} strings - A JSON object of replacements for the English strings.
 * @fires {Event} input - The reader changed something, and the attributes say so. Bubbles.
 * @slot - Shows until the figure is drawn, and stays if it cannot start.
 * @csspart figure - The whole figure.
 * @csspart picture - The drawing and its text.
 * @csspart readout - The figure's numbers.
 * @csspart label - Each label in the drawing.
 * @csspart controls - The controls together.
 * @csspart slider - Each range input.
 * @csspart button - Each button.
 * @csspart error - The error message, hidden while there is none.
 * @cssprop --damp-font - The font family.
 * @cssprop --damp-text - Headings and values.
 * @cssprop --damp-muted - Captions, and the link between dots.
 * @cssprop --damp-line - Tracks, axes and borders.
 * @cssprop --damp-target - The target, and the controls' accent.
 * @cssprop --damp-error - The error message.
 * @cssprop --damp-background - The figure's own background, where it has one.
 * @cssprop --damp-rate-1 - Frame rate 1.
 * @cssprop --damp-rate-2 - Frame rate 2.
 * @cssprop --damp-rate-3 - Frame rate 3.
 * @cssprop --damp-rate-4 - Frame rate 4.
 * @cssprop --damp-rate-5 - Frame rate 5.
 * @cssprop --damp-rate-6 - Frame rate 6.
 * @cssprop --damp-rate-7 - Frame rate 7.
 * @cssprop --damp-rate-8 - Frame rate 8.
 */
export abstract class Figure<
  Settings extends SettingsOf<typeof stageAttributes>,
  Model extends { state: unknown },
> extends Configured<Settings> {
  /** The English for every string that the `strings` attribute can replace. */
  declare static strings: Strings;
  static override styles: CSSResultGroup = [themeStyles, figureStyles, controlStyles];

  /** The string that names the figure, and with "Picture" after it, the one that describes it. */
  protected abstract readonly nameKey: string;
  /** Throws if the settings cannot be shown. `previous` may be reused. */
  protected abstract simulate(settings: Settings, previous: Model | undefined): Model;
  protected abstract loadScene(): Promise<Scene<Model>>;
  /** The picture's text, with an empty `.panel` wherever the scene is to draw. */
  protected abstract renderPicture(model: Model): unknown;
  protected abstract renderControls(model: Model): unknown;

  protected voice = this.#voiceFor({});
  protected readonly lifetime = new Lifetime();
  #model: Model | undefined;
  #error: unknown;
  #isStale = true;
  #isWatching = false;
  #markReady = () => {};

  /** Resolves after the first picture or error. */
  readonly ready = new Promise<void>((resolve) => {
    this.#markReady = resolve;
  });

  readonly #ticker = new Ticker((dt) => {
    if (this.#model) this.tick(dt, this.#model);
    this.requestUpdate();
  });

  readonly #picture = new Picture<Model>(this, {
    loadScene: () => this.loadScene(),
    current: () =>
      this.#model && !this.isUpdatePending ? { model: this.#model, voice: this.voice } : undefined,
    theme: () => this.settings.theme,
    changed: () => (this.#picture.failure ? this.requestUpdate() : this.#sync()),
  });

  /** The figure's numbers, off screen too. */
  get state(): Model["state"] | null {
    this.#simulateIfStale();
    return this.#model?.state ?? null;
  }

  /** Whether `tick` is wanted. It is called only while the figure is on screen. */
  protected isMoving(_model: Model): boolean {
    return false;
  }

  protected tick(_dt: number, _model: Model): void {}

  /** Markup for after the error message. */
  protected renderFooter(_model: Model): unknown {
    return nothing;
  }

  /** A problem with something the reader typed, which leaves the picture as it is. */
  protected get readerProblem(): Problem | undefined {
    return undefined;
  }

  protected override store(key: string, value: unknown): void {
    this.#isStale = true;
    super.store(key, value);
    if (key === "strings") this.voice = this.#voiceFor(this.settings.strings);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.shadowRoot?.adoptedStyleSheets.length) this.#restoreStyles();
    this.lifetime.listen(document, "visibilitychange", () => this.#sync());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lifetime.end();
    this.#isWatching = false;
    this.#ticker.run(false);
  }

  protected override render(): unknown {
    this.#simulateIfStale();
    const { voice } = this;
    const fault = this.#error ?? this.#picture.failure;
    const shown = fault ?? this.readerProblem;
    const cannotStart = this.#picture.failure || (fault && !this.#picture.isDrawn);
    const model = cannotStart ? undefined : this.#model;
    return html`<div class="frame">
      ${pageSwatch}
      <div
        class="figure"
        part="figure"
        role="group"
        aria-label=${voice.say(this.nameKey)}
        data-theme=${this.settings.theme}
        ?data-failed=${!model}
        ?data-outdated=${fault}
        @input=${keepInside}
      >
        ${inkSwatches}
        <div class="picture" part="picture">
          <div class="drawing" role="img" aria-label=${voice.say(`${this.nameKey}Picture`)}>
            <div class="surface"></div>
            <div class="labels"></div>
          </div>
          <div class="layout">${model && this.renderPicture(model)}</div>
          <slot></slot>
        </div>
        <div class="controls" part="controls">${model && this.renderControls(model)}</div>
        <p part="error" role="alert" ?hidden=${!shown}>${shown ? voice.explain(shown) : nothing}</p>
        ${model && this.renderFooter(model)}
      </div>
    </div>`;
  }

  protected override updated(): void {
    if (this.isConnected && !this.#isWatching && !wasmFailure) {
      this.#isWatching = true;
      this.#picture.watch(this.lifetime);
    }
    this.#picture.redraw();
    this.#sync();
  }

  #sync(): void {
    const { isDrawn, isVisible, failure } = this.#picture;
    if (isDrawn || failure || this.#error) this.#markReady();
    const canMove = isDrawn && isVisible && !document.hidden && !this.#error;
    this.#ticker.run(canMove && this.#model !== undefined && this.isMoving(this.#model));
  }

  /** After an error the last good model stays, so that the reader's controls do too. */
  #simulateIfStale(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    this.#error = wasmFailure ? new Problem((voice) => voice.say("noWasm")) : this.settingsProblem;
    if (this.#error) return;
    try {
      this.#model = this.simulate(this.settings, this.#model);
    } catch (error) {
      this.#error = error || new Error(String(error));
    }
  }

  /** A style sheet belongs to one document, and is dropped on a move to another. */
  #restoreStyles(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync((this.constructor as typeof Figure).elementStyles.join(""));
    this.shadowRoot.adoptedStyleSheets = [sheet];
  }

  #voiceFor(translations: Strings): Voice {
    return new Voice((this.constructor as typeof Figure).strings, translations);
  }
}
