// Decides when a figure's picture is drawn: never while unchanged, never while out of sight.
import { placeLabels } from "./labels.js";
import type { Lifetime } from "./lifetime.js";
import type { Box, Scene } from "./sketch.js";
import { Theme } from "./theme.js";
import { Problem, type Voice } from "./voice.js";

export interface Subject<Model> {
  loadScene(): Promise<Scene<Model>>;
  /** What to draw, or undefined if there is nothing yet. */
  current(): { model: Model; voice: Voice } | undefined;
  theme(): "auto" | "light" | "dark";
  /** The picture was drawn for the first time, failed, or went in or out of sight. */
  changed(): void;
}

/** A figure this near the viewport loads three.js and draws its first picture. */
const nearby = "300px";
const printPixelRatio = 3;
/** The renderer outlives the last figure by this much, as frameworks remove and re-add elements. */
const lingerMilliseconds = 1000;

let painter: typeof import("./painter.js") | undefined;
let releaseTimer: ReturnType<typeof setTimeout> | undefined;
const onPage = new Set<{ load(): void }>();

/** Offsets, unlike client rectangles, are unaffected by a host's CSS transforms. */
function boxOf({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement): Box {
  return {
    left: offsetLeft,
    top: offsetTop,
    right: offsetLeft + offsetWidth,
    bottom: offsetTop + offsetHeight,
  };
}

export class Picture<Model> {
  isDrawn = false;
  isVisible = false;
  failure: unknown;
  readonly #host: HTMLElement;
  readonly #subject: Subject<Model>;
  readonly #theme: Theme;
  #scene: Scene<Model> | undefined;
  #isLoading = false;
  #isNear = false;
  #isStale = true;
  #isPrinting = false;
  #drawnSize = "";

  constructor(host: HTMLElement, subject: Subject<Model>) {
    this.#host = host;
    this.#subject = subject;
    this.#theme = new Theme(host);
  }

  /** Needs the figure's markup to be in place. */
  watch(lifetime: Lifetime): void {
    onPage.add(this);
    clearTimeout(releaseTimer);
    lifetime.keep({ disconnect: () => this.#leave() });
    if (painter) this.load();

    const observe = (rootMargin: string, note: (inside: boolean) => void) => {
      const notice = (entries: IntersectionObserverEntry[]) => {
        note(entries[entries.length - 1].isIntersecting);
        this.#drawIfDue();
      };
      lifetime.keep(new IntersectionObserver(notice, { rootMargin })).observe(this.#host);
    };
    observe(nearby, (inside) => {
      this.#isNear = inside;
      if (inside) this.load();
    });
    observe("0px", (inside) => {
      this.isVisible = inside;
      if (inside) this.#checkTheme();
      this.#subject.changed();
    });

    const frame = this.#find(".picture");
    const resized = () => {
      this.#checkTheme();
      if (this.#size() !== this.#drawnSize) this.redraw();
    };
    lifetime.keep(new ResizeObserver(resized)).observe(frame);
    this.#theme.watch(lifetime, () => this.#checkTheme());
    this.#watchPixelRatio(lifetime);
    lifetime.listen(window, "beforeprint", () => this.#print(true));
    lifetime.listen(window, "afterprint", () => this.#print(false));
    // A graphics reset wipes the figure's own canvas as well as the shared one.
    lifetime.listen(frame, "contextrestored", () => this.redraw(), { capture: true });
  }

  redraw(): void {
    this.#isStale = true;
    this.#drawIfDue();
  }

  async load(): Promise<void> {
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      const [loaded, scene] = await Promise.all([
        import("./painter.js"),
        this.#subject.loadScene(),
      ]);
      const isFirst = !painter;
      [painter, this.#scene] = [loaded, scene];
      // Once three.js is here the other scenes cost little, and having them lets all figures print.
      if (isFirst) for (const picture of onPage) picture.load();
      this.#drawIfDue();
    } catch (error) {
      this.failure = new Problem((voice) => voice.say("noThree", { reason: String(error) }));
      this.#subject.changed();
    }
  }

  #drawIfDue(): void {
    const isWanted = this.isVisible || this.#isPrinting || (this.#isNear && !this.isDrawn);
    const current = this.#isStale && isWanted ? this.#subject.current() : undefined;
    if (!current || !painter || !this.#scene) return;
    const frame = this.#find(".picture");
    const { width, height } = getComputedStyle(frame);
    const size = {
      width: Number.parseFloat(width),
      height: Number.parseFloat(height),
      pixelRatio: this.#isPrinting ? printPixelRatio : devicePixelRatio,
      isPaper: this.#isPrinting,
    };
    if (!frame.offsetWidth || !this.#theme.palette) return;

    const sketch = new painter.Sketch(this.#theme.palette, size.pixelRatio, current.voice);
    this.#scene(
      current.model,
      sketch,
      [...frame.querySelectorAll<HTMLElement>(".panel")].map(boxOf),
    );
    this.#drawnSize = this.#size();
    painter.paint(sketch, size, this.#find(".surface"));
    placeLabels(this.#find(".labels"), sketch.labels, size.width);
    this.#isStale = false;
    if (!this.isDrawn) {
      this.isDrawn = true;
      this.#find(".figure").classList.add("drawn");
      this.#subject.changed();
    }
  }

  #checkTheme(): void {
    const wanted = this.#subject.theme();
    // Paper is white, whatever the page was on screen.
    if (this.#theme.refresh(this.#isPrinting && wanted === "auto" ? "light" : wanted))
      this.redraw();
  }

  #watchPixelRatio(lifetime: Lifetime): void {
    const changed = () => {
      this.#watchPixelRatio(lifetime);
      this.redraw();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    lifetime.listen(query, "change", changed, { once: true });
  }

  /** Scripts cannot measure the paper, so the figure takes a width that fits any. */
  #print(isPrinting: boolean): void {
    this.#isPrinting = isPrinting;
    this.#find(".figure").classList.toggle("printing", isPrinting);
    this.#checkTheme();
    this.redraw();
  }

  #leave(): void {
    this.isVisible = this.#isNear = false;
    onPage.delete(this);
    if (onPage.size === 0) releaseTimer = setTimeout(() => painter?.release(), lingerMilliseconds);
  }

  #size(): string {
    const { offsetWidth, offsetHeight } = this.#find(".picture");
    return `${offsetWidth} ${offsetHeight}`;
  }

  #find(selector: string): HTMLElement {
    return this.#host.shadowRoot?.querySelector(selector) as HTMLElement;
  }
}
