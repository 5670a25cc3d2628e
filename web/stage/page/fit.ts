import type { LitElement, ReactiveController } from "lit";

/** Plots give up this much of their height before anything is scaled. */
const mostSqueeze = 0.45;

/** The largest value from `low` to 1 that fits, or `low` if none does. It leaves that one tried. */
function largestThat(fits: (value: number) => boolean, low: number): void {
  if (!fits(low)) return;
  let [good, bad] = [low, 1];
  for (let round = 0; round < 7; round++) {
    const middle = (good + bad) / 2;
    if (fits(middle)) good = middle;
    else bad = middle;
  }
  fits(good);
}

/** Keeps a figure within its CSS `height` or `max-height`: first with lower plots, and then by scaling it. */
export class Fit implements ReactiveController {
  readonly #host: LitElement;
  #observer: ResizeObserver | undefined;
  #fittedSizes = "";

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.#host.isConnected || this.#observer) return;
    // Measuring forces a layout, so the usual figure leaves it to the observer.
    if (getComputedStyle(this.#host).maxHeight !== "none") this.#fit();
    // A change of size from within the observer would be reported as an error.
    this.#observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    for (const element of [this.#host, this.#figure]) this.#observer.observe(element);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  get #figure(): HTMLElement {
    return this.#host.renderRoot.querySelector(".figure") as HTMLElement;
  }

  #fit(): void {
    const [host, figure] = [this.#host, this.#figure];
    const frame = figure.parentElement as HTMLElement;
    const style = getComputedStyle(host);
    const sizes = () => `${style.width} ${style.height} ${style.maxHeight} ${figure.offsetHeight}`;
    if (sizes() === this.#fittedSizes) return;

    frame.style.cssText = "";
    frame.classList.remove("scaled");
    const padding = Number.parseFloat(style.paddingTop) + Number.parseFloat(style.paddingBottom);
    const room = host.clientHeight - padding;
    if (room > 0 && figure.offsetHeight > room + 1) {
      const fitsWith = (name: string, value: number, scale = 1) => {
        frame.style.setProperty(name, String(value));
        return figure.offsetHeight * scale <= room;
      };
      largestThat((squeeze) => fitsWith("--_squeeze", squeeze), 1 - mostSqueeze);
      if (figure.offsetHeight > room) {
        frame.classList.add("scaled");
        // Borders and the smallest text shrink less than the rest, so the plain ratio may not fit.
        largestThat(
          (scale) => fitsWith("--_scale", scale, scale),
          (0.7 * room) / figure.offsetHeight,
        );
      }
      // A shade too tall, so that the host grows, and this hears of it, if it is given more room.
      frame.style.height = `${room + 0.4}px`;
    }
    this.#fittedSizes = sizes();
  }
}
