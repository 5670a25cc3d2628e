// Browsers allow few WebGL contexts, so figures share one canvas. A figure that moves alone shows
// that canvas itself. The others show copies, which cost more than the painting does.
import type { Sketch } from "../drawing/sketch.js";
import { svgOf } from "../drawing/svg.js";
import { Painter } from "./webgl.js";

/** A figure that has not been painted for this long counts as still. */
const stillMilliseconds = 500;

export class SharedCanvas {
  readonly #painter: Painter;
  readonly #copies = new WeakMap<Element, HTMLCanvasElement>();
  /** The last picture, until its figure is still. */
  #latest: { sketch: Sketch; surface: Element } | undefined;
  #isCrowdedUntil = 0;
  #stillTimer: ReturnType<typeof setTimeout> | undefined;

  static create(): SharedCanvas | "no WebGL" | "lost" {
    const painter = Painter.create();
    return painter instanceof Painter ? new SharedCanvas(painter) : painter;
  }

  private constructor(painter: Painter) {
    this.#painter = painter;
    painter.canvas.addEventListener("webglcontextlost", () => this.#takeBack());
  }

  get isLost(): boolean {
    return this.#painter.isLost;
  }

  /** Makes the picture the only child of `surface`. */
  show(sketch: Sketch, surface: Element): void {
    const now = performance.now();
    if (this.#latest && this.#latest.surface !== surface) {
      this.#isCrowdedUntil = now + stillMilliseconds;
      this.#takeBack();
    }
    if (this.#latest && now >= this.#isCrowdedUntil) {
      this.#painter.paint(sketch, { fitsExactly: true });
      put(this.#painter.canvas, surface);
    } else {
      this.#showCopy(sketch, surface);
    }
    this.#latest = { sketch, surface };
    clearTimeout(this.#stillTimer);
    this.#stillTimer = setTimeout(() => this.#takeBack(), stillMilliseconds);
  }

  dispose(): void {
    this.#takeBack();
    this.#painter.dispose();
  }

  /** Leaves the holder a copy in the same task, so that nothing flickers. */
  #takeBack(): void {
    const latest = this.#latest;
    this.#latest = undefined;
    if (latest?.surface.contains(this.#painter.canvas))
      this.#showCopy(latest.sketch, latest.surface);
  }

  /** A copy keeps the picture whatever becomes of the context. */
  #showCopy(sketch: Sketch, surface: Element): void {
    const [width, height] = this.#painter.paint(sketch, { fitsExactly: false });
    const copy = this.#copies.get(surface) ?? document.createElement("canvas");
    this.#copies.set(surface, copy);
    if (copy.width !== width) copy.width = width;
    if (copy.height !== height) copy.height = height;
    const context = copy.getContext("2d");
    context?.clearRect(0, 0, width, height);
    context?.drawImage(this.#painter.canvas, 0, 0, width, height, 0, 0, width, height);
    put(context && !this.isLost ? copy : svgOf(sketch), surface);
  }
}

function put(picture: Element, surface: Element): void {
  if (picture.parentNode !== surface) surface.replaceChildren(picture);
}
