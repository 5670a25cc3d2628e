// Paints sketches with three.js.
// A namespace import, so that this loads even where the host's `three` lacks WebGLRenderer.
import * as THREE from "three";
import type { Sketch } from "../drawing/sketch.js";
import { FlatShapes } from "./flat-shapes.js";
import { ViewPainter } from "./views.js";

/** A context can be lost between any two calls, and three.js then trips over the nulls that it gives. */
function unlessLost<T>(context: { isContextLost(): boolean }, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (context.isContextLost()) return undefined;
    throw error;
  }
}

export class Painter {
  readonly #renderer: THREE.WebGLRenderer;
  readonly #views = new ViewPainter();
  readonly #camera = new THREE.OrthographicCamera(0, 1, 0, 1, -1, 1);
  readonly #flat = new FlatShapes();

  static create(): Painter | "no WebGL" | "lost" {
    if (!THREE.WebGLRenderer) return "no WebGL";
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = 1;
    const context = canvas.getContext("webgl2", { antialias: false, depth: false });
    if (!context) return "no WebGL";
    const painter = unlessLost(context, () => new Painter(canvas, context));
    return painter && !painter.isLost ? painter : "lost";
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, context, alpha: true });
    this.#renderer.sortObjects = false;
  }

  get isLost(): boolean {
    return this.#renderer.getContext().isContextLost();
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.domElement;
  }

  /** Paints at the canvas's top left, and returns the picture's size in pixels. */
  paint(
    { shapes, views, size }: Sketch,
    { fitsExactly }: { fitsExactly: boolean },
  ): [number, number] {
    const renderer = this.#renderer;
    const limit = Math.min(renderer.capabilities.maxTextureSize, 8192);
    const ratio = Math.min(size.pixelRatio, limit / Math.max(size.width, size.height));
    const width = Math.max(1, Math.round(size.width * ratio));
    const height = Math.max(1, Math.round(size.height * ratio));

    // Otherwise the canvas only grows: resizing it for each figure in turn would be slow.
    const { canvas } = this;
    const fullWidth = fitsExactly ? width : Math.max(canvas.width, width);
    const fullHeight = fitsExactly ? height : Math.max(canvas.height, height);
    if (canvas.width !== fullWidth || canvas.height !== fullHeight) {
      renderer.setSize(fullWidth, fullHeight, false);
    }
    this.#camera.right = width;
    this.#camera.bottom = height;
    this.#camera.updateProjectionMatrix();
    this.#flat.fill(shapes, ratio);
    renderer.setViewport(0, fullHeight - height, width, height);
    unlessLost(renderer.getContext(), () => {
      renderer.render(this.#flat, this.#camera);
      for (const view of views) this.#views.paint(renderer, view, ratio);
    });
    return [width, height];
  }

  dispose(): void {
    this.#flat.geometry.dispose();
    this.#flat.material.dispose();
    this.#views.dispose();
    this.#renderer.dispose();
    if (!this.isLost) this.#renderer.forceContextLoss();
  }
}
