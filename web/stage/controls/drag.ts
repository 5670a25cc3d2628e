import { html } from "lit";
import { zoomOf } from "../page/dom.js";
import { heightStyle, unitOf } from "../text/readout.js";

/** Where the pointer is, in the scene's units from the panel's top left, and how large the panel is. */
export interface DragPoint {
  x: number;
  y: number;
  width: number;
  height: number;
  /** True for the first point of a drag or tap. */
  isNew: boolean;
}

/** A finger must go this many pixels sideways to count as dragging rather than scrolling. */
const slop = 6;

export const isSideways = (start: PointerEvent, now: PointerEvent): boolean =>
  Math.abs(now.clientX - start.clientX) > Math.max(slop, Math.abs(now.clientY - start.clientY));

/** A panel that can be tapped or dragged. A finger moving up or down still scrolls the page. */
export class Drag {
  readonly #report: (point: DragPoint) => void;
  #start: PointerEvent | undefined;
  #hasReported = false;

  constructor(report: (point: DragPoint) => void) {
    this.#report = report;
  }

  panel(kind: string, height: number): unknown {
    return html`<div
      class="panel grab ${kind}"
      .style=${heightStyle(height)}
      @pointerdown=${this}
      @pointermove=${this}
      @pointerup=${this}
      @pointercancel=${this}
    ></div>`;
  }

  handleEvent(event: PointerEvent): void {
    const panel = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown" && event.isPrimary && event.button === 0) {
      this.#start = event;
      this.#hasReported = false;
      panel.setPointerCapture(event.pointerId);
    }
    const start = this.#start;
    if (start?.pointerId !== event.pointerId) return;
    if (event.type === "pointerup" || event.type === "pointercancel") this.#start = undefined;

    const counts =
      event.type === "pointerup"
        ? !this.#hasReported
        : event.pointerType !== "touch" || this.#hasReported || isSideways(start, event);
    if (!counts || event.type === "pointercancel") return;

    const [unit, zoom] = [unitOf(panel), zoomOf(panel)];
    const [width, height] = [panel.offsetWidth / unit, panel.offsetHeight / unit];
    const [x, y] = [event.offsetX / zoom / unit, event.offsetY / zoom / unit];
    this.#report({ x, y, width, height, isNew: !this.#hasReported });
    this.#hasReported = true;
  }
}
