// One figure's place in the lesson, which shows the lesson's own settings or those of a link.
import { asksForChase, readLink } from "./links.js";
import { applySettings, namesOf, type PageFigure, settingsOf } from "./settings.js";
import { addSharing } from "./share.js";

const template = document.querySelector("#damaged") as HTMLTemplateElement;

export class Place {
  readonly id: string;
  figure: PageFigure;
  readonly #own: PageFigure;
  readonly #ownSettings: [string, string][];
  readonly #note = template.content.firstElementChild?.cloneNode(true) as HTMLElement;
  #chase: PageFigure | undefined;

  constructor(figure: PageFigure) {
    this.id = figure.id;
    this.figure = this.#own = figure;
    this.#ownSettings = settingsOf(figure);
    addSharing(figure, () => this.figure);
  }

  /** Shows a link's figure, and returns all of its attributes as a query. */
  follow(query: string): string {
    this.#choose(query);
    const { figure } = this;
    const { settings, isDamaged } = readLink(
      figure,
      figure === this.#own ? this.#ownSettings : [],
      query,
    );
    const whole = String(new URLSearchParams(settings));
    this.show(whole);
    if (isDamaged) figure.before(this.#note);
    // Each setting may be allowed, and all together still be too much.
    figure.updateComplete.then(() => {
      if (!figure.shadowRoot?.querySelector("[data-outdated]")) return;
      this.reset();
      this.figure.settings.change({});
      this.figure.before(this.#note);
    });
    figure.tabIndex = -1;
    figure.focus({ preventScroll: true });
    requestAnimationFrame(() => figure.scrollIntoView({ block: "center" }));
    return whole;
  }

  /** `query` has all of the attributes. */
  show(query: string): void {
    this.#choose(query);
    const { figure } = this;
    for (const key of Object.keys(figure.settings.attributes)) figure.settings.remember(key);
    for (const name of namesOf(figure)) figure.removeAttribute(name);
    const settings = new URLSearchParams(query);
    applySettings(figure, settings);
    if (settings.has("time") || !settings.has("autoplay")) figure.pause?.();
  }

  reset(): void {
    this.#choose("");
    this.figure.settings.reset();
  }

  #choose(query: string): void {
    this.#note.remove();
    if (this.#own.localName !== "damp-feel") return;
    this.#chase ??= Object.assign(document.createElement("damp-chase") as unknown as PageFigure, {
      id: this.id,
    });
    const wanted = asksForChase(this.#chase, query) ? this.#chase : this.#own;
    if (wanted !== this.figure) this.figure.replaceWith(wanted);
    this.figure = wanted;
  }
}
