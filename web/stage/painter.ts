// The one renderer that all figures share. This module is the door to three.js, and loads lazily.
import {
  type BufferGeometry,
  type Material,
  Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from "three";
import { SVGRenderer } from "three/addons/renderers/SVGRenderer.js";
import type { Sketch } from "./sketch.js";

export { Sketch } from "./sketch.js";

export interface Size {
  width: number;
  height: number;
  pixelRatio: number;
  /** Paper gets SVG: it is sharp at any size, and Chromium prints a redrawn canvas as opaque. */
  isPaper: boolean;
}

const depth = 1000;
const camera = new OrthographicCamera(0, 1, 0, -1, -depth, depth);
const flat = new Mesh(undefined, new MeshBasicMaterial({ vertexColors: true, depthTest: false }));
flat.renderOrder = -1;
flat.frustumCulled = false;
const scene = new Scene();

/** Null where there is no WebGL; undefined until it is needed. */
let webgl: WebGLRenderer | null | undefined;
let svg: SVGRenderer | undefined;
const uploaded = new Set<BufferGeometry | Material>();

function createWebgl(): WebGLRenderer | null {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 1;
  const context = canvas.getContext("webgl2", { antialias: true });
  return context && new WebGLRenderer({ canvas, context, alpha: true });
}

/** Frees everything on the GPU. The next picture starts afresh. */
export function release(): void {
  for (const resource of uploaded) resource.dispose();
  uploaded.clear();
  webgl?.dispose();
  if (!webgl?.getContext().isContextLost()) webgl?.forceContextLoss();
  webgl = svg = undefined;
}

/** Draws into `surface`, which keeps the picture whatever becomes of the shared context. */
export function paint(sketch: Sketch, size: Size, surface: HTMLElement): void {
  camera.right = size.width;
  camera.bottom = -size.height;
  camera.updateProjectionMatrix();
  flat.geometry = sketch.toGeometry();
  scene.add(flat, ...sketch.solids);

  if (webgl?.getContext().isContextLost()) release();
  if (webgl === undefined) webgl = createWebgl();
  if (size.isPaper || !webgl || !paintWebgl(webgl, size, surface)) paintSvg(size, surface);

  flat.geometry.dispose();
  scene.clear();
}

function paintWebgl(renderer: WebGLRenderer, size: Size, surface: HTMLElement): boolean {
  const limit = Math.min(renderer.capabilities.maxTextureSize, 8192);
  const ratio = Math.min(size.pixelRatio, limit / Math.max(size.width, size.height));
  const width = Math.max(1, Math.round(size.width * ratio));
  const height = Math.max(1, Math.round(size.height * ratio));

  // The shared canvas only grows: resizing it for each figure in turn would be slow.
  const shared = renderer.domElement;
  if (shared.width < width || shared.height < height) {
    renderer.setSize(Math.max(shared.width, width), Math.max(shared.height, height), false);
  }
  renderer.setViewport(0, shared.height - height, width, height);
  renderer.render(scene, camera);
  scene.traverse((object) => {
    if (object instanceof Mesh) uploaded.add(object.material);
    if (object instanceof Mesh && object !== flat) uploaded.add(object.geometry);
  });

  const canvas = surface.querySelector("canvas") ?? document.createElement("canvas");
  if (!canvas.isConnected) surface.replaceChildren(canvas);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext("2d");
  context?.clearRect(0, 0, width, height);
  context?.drawImage(shared, 0, 0, width, height, 0, 0, width, height);
  return context !== null && !renderer.getContext().isContextLost();
}

function paintSvg({ width, height }: Size, surface: HTMLElement): void {
  svg ??= new SVGRenderer();
  svg.overdraw = 0;
  svg.setPrecision(2);
  svg.setSize(width, height);
  svg.render(scene, camera);

  // The build has SVGRenderer write `data-style`, as a strict Content Security Policy bars `style`.
  const picture = svg.domElement.cloneNode() as SVGElement;
  picture.removeAttribute("style");
  for (const path of svg.domElement.children) {
    const copy = picture.appendChild(document.createElementNS(picture.namespaceURI, "path"));
    copy.setAttribute("d", path.getAttribute("d") ?? "");
    copy.setAttribute(
      "fill",
      /fill:([^;]+)/.exec(path.getAttribute("data-style") ?? "")?.[1] ?? "none",
    );
  }
  surface.replaceChildren(picture);
}
