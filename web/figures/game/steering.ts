import { html, type ReactiveController, type ReactiveControllerHost } from "lit";
import { clamp } from "../../core/index.js";
import { isSideways } from "../../stage/controls/drag.js";
import { heightStyle } from "../../stage/text/readout.js";
import type { Order } from "./player.js";

interface Driver {
  press(order: Order): void;
  /** A press that was very brief is drawn out to `shortest` seconds, so that it shows. */
  release(order: Order, shortest: number): void;
}

/** A finger that rests this long is not about to scroll. */
const holdMilliseconds = 250;
const [shortestKey, shortestTap] = [0.15, 0.8];
const reverse = -0.15;

/** The panel that takes the reader's keys and pointer. A finger moving up or down still scrolls. */
export class Steering implements ReactiveController {
  readonly #driver: Driver;
  readonly #keys = new Set<string>();
  #pointer: { start: PointerEvent; lane?: number } | undefined;
  #holdTimer: ReturnType<typeof setTimeout> | undefined;
  #sightObserver: IntersectionObserver | undefined;

  constructor(host: ReactiveControllerHost, driver: Driver) {
    this.#driver = driver;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#onBlur();
    this.#dropPointer();
  }

  panel(label: string, height: number): unknown {
    return html`<div
      class="panel grab flexible"
      role="application"
      tabindex="0"
      aria-label=${label}
      .style=${heightStyle(height)}
      @keydown=${this.#onKey}
      @keyup=${this.#onKey}
      @focus=${this.#onFocus}
      @blur=${this.#onBlur}
      @touchmove=${this.#keepFinger}
      @contextmenu=${this.#keepFinger}
      @pointerdown=${this.#onPointer}
      @pointermove=${this.#onPointer}
      @pointerup=${this.#onPointer}
      @pointercancel=${this.#onPointer}
    ></div>`;
  }

  /** A kart cannot go sideways, so steering alone also drives it on. */
  get #keyOrder(): Order {
    const held = (way: string) => Number(this.#keys.has(`Arrow${way}`));
    const pace = held("Down") ? reverse : Math.sign(this.#keys.size);
    return { lane: held("Right") - held("Left") || undefined, pace };
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    if (event.type === "keyup") {
      if (this.#keys.delete(key)) this.#driver.release(this.#keyOrder, shortestKey);
    } else if (key === "Escape") {
      (event.target as HTMLElement).blur();
    } else if (key.startsWith("Arrow") && !(event.altKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      if (this.#keys.has(key)) return;
      this.#keys.add(key);
      this.#driver.press(this.#keyOrder);
    }
  };

  /** Once it is scrolled out of sight, the arrow keys are the page's again. */
  readonly #onFocus = (event: Event): void => {
    const panel = event.target as HTMLElement;
    // Focus may come first, while the page is still scrolling to it.
    let wasSeen = false;
    this.#sightObserver?.disconnect();
    this.#sightObserver = new IntersectionObserver((entries) => {
      wasSeen ||= entries.some(({ isIntersecting }) => isIntersecting);
      if (wasSeen && !entries[entries.length - 1].isIntersecting) panel.blur();
    });
    this.#sightObserver.observe(panel);
  };

  /** A finger that is driving starts no scroll and opens no menu: either would end the drive. */
  readonly #keepFinger = (event: Event): void => {
    if (this.#pointer?.lane !== undefined && event.cancelable) event.preventDefault();
  };

  readonly #onBlur = (): void => {
    this.#sightObserver?.disconnect();
    if (this.#keys.size === 0) return;
    this.#keys.clear();
    this.#driver.release(this.#keyOrder, 0);
  };

  readonly #onPointer = (event: PointerEvent): void => {
    const { type } = event;
    const panel = event.currentTarget as HTMLElement;
    if (type === "pointerdown" && event.isPrimary && event.button === 0) {
      this.#dropPointer();
      this.#pointer = { start: event };
      panel.setPointerCapture(event.pointerId);
      this.#holdTimer = setTimeout(() => this.#steer(panel, event), holdMilliseconds);
    }
    const pointer = this.#pointer;
    if (pointer?.start.pointerId !== event.pointerId) return;
    const isMeant =
      event.pointerType !== "touch" ||
      pointer.lane !== undefined ||
      type === "pointerup" ||
      isSideways(pointer.start, event);
    const isRelease = type === "pointerup" && pointer.lane !== undefined;
    if (isMeant && !isRelease && type !== "pointercancel") this.#steer(panel, event);
    if (type === "pointerup" || type === "pointercancel") this.#dropPointer();
  };

  /** The lane is measured from the middle of the half in which the pointer went down. */
  #steer(panel: HTMLElement, { clientX }: PointerEvent): void {
    const pointer = this.#pointer;
    if (!pointer) return;
    clearTimeout(this.#holdTimer);
    const { left, width } = panel.getBoundingClientRect();
    const middle = left + width * (pointer.start.clientX < left + width / 2 ? 0.25 : 0.75);
    pointer.lane = clamp((6 * (clientX - middle)) / (width || 1), -1, 1);
    this.#driver.press({ lane: pointer.lane, pace: 1 });
  }

  #dropPointer(): void {
    clearTimeout(this.#holdTimer);
    const lane = this.#pointer?.lane;
    this.#pointer = undefined;
    if (lane !== undefined) this.#driver.release({ lane, pace: 0 }, shortestTap);
  }
}
