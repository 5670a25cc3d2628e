// Paints sketches with three.js. One renderer serves all figures, as browsers allow few contexts.
// A namespace import, so that this loads even where the host's `three` lacks WebGLRenderer.
import * as THREE from "three";
import type { Sketch } from "../drawing/sketch.js";
import { Triangles } from "./triangles.js";
import { ViewPainter } from "./views.js";

export class Painter {
  readonly #renderer: THREE.WebGLRenderer;
  readonly #views = new ViewPainter();
  readonly #camera = new THREE.OrthographicCamera(0, 1, 0, 1, -1, 1);
  readonly #flat = new THREE.Mesh(
    new Triangles(),
    new THREE.MeshBasicMaterial({ vertexColors: true, depthTest: false, side: THREE.DoubleSide }),
  );

  /** Undefined where there is no WebGL. */
  static create(): Painter | undefined {
    if (!THREE.WebGLRenderer) return undefined;
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = 1;
    const context = canvas.getContext("webgl2", { antialias: true });
    return context ? new Painter(canvas, context) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, context, alpha: true });
    this.#renderer.sortObjects = this.#flat.frustumCulled = false;
  }

  get isLost(): boolean {
    return this.#renderer.getContext().isContextLost();
  }

  /** Paints onto a figure's own canvas, which keeps the picture whatever becomes of the context. */
  paint({ shapes, views, size }: Sketch, canvas: HTMLCanvasElement): boolean {
    const renderer = this.#renderer;
    const limit = Math.min(renderer.capabilities.maxTextureSize, 8192);
    const ratio = Math.min(size.pixelRatio, limit / Math.max(size.width, size.height));
    const width = Math.max(1, Math.round(size.width * ratio));
    const height = Math.max(1, Math.round(size.height * ratio));

    // The shared canvas only grows: resizing it for each figure in turn would be slow.
    const shared = renderer.domElement;
    if (shared.width < width || shared.height < height) {
      renderer.setSize(Math.max(shared.width, width), Math.max(shared.height, height), false);
    }
    this.#camera.right = size.width;
    this.#camera.bottom = size.height;
    this.#camera.updateProjectionMatrix();
    this.#flat.geometry.fill(shapes);
    renderer.setViewport(0, shared.height - height, width, height);
    renderer.render(this.#flat, this.#camera);
    for (const view of views) this.#views.paint(renderer, view, ratio);

    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const context = canvas.getContext("2d");
    context?.clearRect(0, 0, width, height);
    context?.drawImage(shared, 0, 0, width, height, 0, 0, width, height);
    return context !== null && !this.isLost;
  }

  dispose(): void {
    this.#flat.geometry.dispose();
    this.#flat.material.dispose();
    this.#views.dispose();
    this.#renderer.dispose();
    if (!this.isLost) this.#renderer.forceContextLoss();
  }
}
