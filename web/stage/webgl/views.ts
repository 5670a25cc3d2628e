// Paints a sketch's 3D views, each over its own part of the shared canvas. Colours are lit and
// fogged as they are, with no conversion, which is how the flat picture does it too.
import * as THREE from "three";
import type { Face, View } from "../drawing/view.js";

/** A body's faces as one geometry. */
class Solid extends THREE.BufferGeometry {
  readonly #tones: string[];
  readonly #usedTones: string[];
  #paintedWith = "";

  constructor(faces: readonly Face[]) {
    super();
    const vertices = faces.flatMap(({ corners, tone }) =>
      corners
        .slice(2)
        .flatMap((corner, i) => [corners[0], corners[i + 1], corner])
        .map((at) => ({ at, tone })),
    );
    const positions = new Float32Array(vertices.flatMap(({ at }) => at));
    this.#tones = vertices.map(({ tone }) => tone);
    this.#usedTones = [...new Set(this.#tones)];
    this.setAttribute("position", new THREE.BufferAttribute(positions, 3));
    this.setAttribute("color", new THREE.BufferAttribute(positions.slice(), 3));
    this.computeVertexNormals();
  }

  paint(colours: View["colours"]): this {
    const used = String(this.#usedTones.map((tone) => colours[tone]));
    if (used === this.#paintedWith) return this;
    this.#paintedWith = used;
    const { color } = this.attributes;
    this.#tones.forEach((tone, i) => {
      color.setXYZ(i, ...colours[tone]);
    });
    color.needsUpdate = true;
    return this;
  }
}

/** Lays a texture over the viewport as it is. three.js's own materials would convert its colours. */
const overlayOf = (picture: THREE.Texture) =>
  new THREE.Mesh(
    new THREE.PlaneGeometry(2, 2),
    new THREE.ShaderMaterial({
      uniforms: { picture: { value: picture } },
      vertexShader: "out vec2 at; void main() { at = uv; gl_Position = vec4(position, 1); }",
      fragmentShader:
        "in vec2 at; uniform sampler2D picture; void main() { gl_FragColor = texture(picture, at); }",
      transparent: true,
      premultipliedAlpha: true,
    }),
  );

export class ViewPainter {
  /** The canvas has neither multisampling nor depth, so a view is rendered here first. */
  readonly #target = new THREE.WebGLRenderTarget(1, 1, { samples: 4, resolveDepthBuffer: false });
  readonly #overlay = overlayOf(this.#target.texture);
  readonly #solids = new Map<readonly Face[], Solid>();
  readonly #material = new THREE.MeshLambertMaterial({ vertexColors: true });
  readonly #camera = new THREE.PerspectiveCamera();
  // three.js divides the light on a matt surface by pi.
  readonly #light = new THREE.HemisphereLight(0, 0, Math.PI);
  readonly #fog = new THREE.Fog(0);
  readonly #scene = Object.assign(new THREE.Scene(), { fog: this.#fog });

  constructor() {
    this.#overlay.frustumCulled = false;
  }

  /** The sketch starts at the canvas's top left, with `ratio` pixels to a unit. */
  paint(renderer: THREE.WebGLRenderer, view: View, ratio: number): void {
    const { left, top, right, bottom } = view.box;
    const [x, y, width, height] = [left, top, right - left, bottom - top].map((each) =>
      Math.round(each * ratio),
    );
    if (width <= 0 || height <= 0) return;
    this.#arrange(view);
    this.#target.setSize(width, height);
    renderer.setRenderTarget(this.#target);
    renderer.render(this.#scene, this.#camera);
    renderer.setRenderTarget(null);
    renderer.setViewport(x, renderer.domElement.height - y - height, width, height);
    renderer.autoClear = false;
    renderer.render(this.#overlay, this.#camera);
    renderer.autoClear = true;
  }

  dispose(): void {
    for (const solid of this.#solids.values()) solid.dispose();
    const { geometry, material } = this.#overlay;
    for (const each of [this.#material, this.#target, geometry, material]) each.dispose();
  }

  #arrange({ box, eye, centre, focalLength, near, far, sun, ...view }: View): void {
    const across = (x: number) => ((x - centre[0]) * near) / focalLength;
    const up = (y: number) => ((centre[1] - y) * near) / focalLength;
    const { position, projectionMatrix } = this.#camera;
    position.set(...eye);
    projectionMatrix.makePerspective(
      across(box.left),
      across(box.right),
      up(box.top),
      up(box.bottom),
      near,
      far,
    );
    Object.assign(this.#fog, { near, far }).color.setRGB(...view.fog);
    const strength = this.#light.position.set(...sun).length();
    this.#light.color.setScalar(view.ambient + strength);
    this.#light.groundColor.setScalar(view.ambient - strength);

    const meshes = view.bodies.map(({ faces, at, turn }) => {
      const solid = this.#solids.get(faces) ?? new Solid(faces);
      this.#solids.set(faces, solid);
      const mesh = new THREE.Mesh(solid.paint(view.colours), this.#material);
      mesh.position.set(...at);
      return mesh.rotateY(turn);
    });
    this.#scene.clear().add(this.#light, ...meshes);
  }
}
