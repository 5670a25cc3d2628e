// A sketch's shapes as one mesh. Each pixel works out how much of it a shape covers, so a dot of
// any size is two triangles, and edges are smooth without multisampling, which is slow with no GPU.

// By name, or Vite would build without complaint when three.js is not installed.
import {
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  GLSL3,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  RawShaderMaterial,
} from "three";
import type { Point, Shape } from "../drawing/geometry.js";
import type { Colour } from "../drawing/theme.js";

const vertexShader = `
  uniform mat4 projectionMatrix;
  uniform float pixelRatio;
  in vec2 position;
  in vec3 colour;
  in vec4 edges;
  out vec3 ink;
  out vec4 beyond;
  void main() {
    ink = colour;
    beyond = edges * pixelRatio;
    gl_Position = projectionMatrix * vec4(position * pixelRatio, 0, 1);
  }`;
// In a polygon, x, y and z are the distances beyond three of its sides. In a stroke, x and y are
// those beyond the ends of its centre line, z is the distance across that, and w is the radius.
const fragmentShader = `
  precision highp float;
  in vec3 ink;
  in vec4 beyond;
  out vec4 pixel;
  void main() {
    float ends = max(beyond.x, beyond.y);
    float outside = beyond.w >= 0.
      ? length(vec2(max(ends, 0.), beyond.z)) - beyond.w
      : max(ends, beyond.z);
    pixel = vec4(ink, clamp(.5 - outside, 0., 1.));
  }`;

const floatsPerVertex = 9;
const noRadius = -1;

/** One side of a polygon: where it starts, and the unit vector that points out of it. */
type Side = { x: number; y: number; outX: number; outY: number };

const beyond = (side: Side, x: number, y: number) =>
  (x - side.x) * side.outX + (y - side.y) * side.outY;

function sidesOf(points: readonly Point[], centreX: number, centreY: number): Side[] {
  const sides: Side[] = [];
  points.forEach((from, i) => {
    const to = points[(i + 1) % points.length];
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    const length = Math.hypot(dx, dy);
    const isClockwise = dx * (centreY - from[1]) > dy * (centreX - from[0]);
    const out = (isClockwise ? 1 : -1) / length;
    if (length > 1e-3) sides.push({ x: from[0], y: from[1], outX: dy * out, outY: -dx * out });
  });
  return sides;
}

/** Whether a line turns by about 20 degrees or more at `b`. */
function isCorner(a: Point, b: Point, c: Point): boolean {
  const [ux, uy, vx, vy] = [b[0] - a[0], b[1] - a[1], c[0] - b[0], c[1] - b[1]];
  return ux * vx + uy * vy <= 2.75 * Math.abs(ux * vy - uy * vx);
}

/** It is filled again for each picture, so that the buffers are reused. */
export class FlatShapes extends Mesh<BufferGeometry, RawShaderMaterial> {
  #buffer = new InterleavedBuffer(new Float32Array(), floatsPerVertex);
  #filled = 0;
  #colour: Colour = [0, 0, 0];
  /** Half a pixel: one whose centre is no further outside a shape is partly covered. */
  #fringe = 0;

  constructor() {
    const material = new RawShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { pixelRatio: { value: 1 } },
      glslVersion: GLSL3,
      transparent: true,
      side: DoubleSide,
      forceSinglePass: true,
    });
    super(new BufferGeometry(), material);
    this.frustumCulled = false;
  }

  fill(shapes: Shape[], pixelRatio: number): void {
    this.material.uniforms.pixelRatio.value = pixelRatio;
    this.#fringe = 0.5 / pixelRatio;
    this.#filled = 0;
    for (const shape of shapes) {
      this.#colour = shape.colour;
      if (shape.kind === "polygon") this.#polygon(shape.points);
      else if (shape.kind === "disc") this.#stroke(shape.at, shape.at, shape.radius, true, true);
      else this.#line(shape.points, shape.width / 2);
    }
    this.#buffer.addUpdateRange(0, this.#filled);
    this.#buffer.needsUpdate = true;
    this.geometry.setDrawRange(0, this.#filled / floatsPerVertex);
  }

  /** A triangle from the centre to each side. */
  #polygon(points: readonly Point[]): void {
    const x = points.reduce((sum, point) => sum + point[0], 0) / points.length;
    const y = points.reduce((sum, point) => sum + point[1], 0) / points.length;
    const sides = sidesOf(points, x, y);
    sides.forEach((side, i) => {
      const before = sides.at(i - 1) as Side;
      const after = sides[(i + 1) % sides.length];
      const add = (x: number, y: number) =>
        this.#vertex(x, y, beyond(before, x, y), beyond(side, x, y), beyond(after, x, y), noRadius);
      // Where two sides meet once both have moved out by the fringe. A needle's tip is cut short.
      const addCorner = (a: Side, b: Side) => {
        const reach = this.#fringe / Math.max(0.1, 1 + a.outX * b.outX + a.outY * b.outY);
        add(b.x + (a.outX + b.outX) * reach, b.y + (a.outY + b.outY) * reach);
      };
      add(x, y);
      addCorner(before, side);
      addCorner(side, after);
    });
  }

  /** Pieces meet squarely at a gentle bend, where fringes that overlapped would add up. */
  #line(points: readonly Point[], radius: number): void {
    for (let i = 1; i < points.length; i++) {
      const isEnd = i === points.length - 1 || isCorner(points[i - 1], points[i], points[i + 1]);
      this.#stroke(points[i - 1], points[i], radius, i === 1, isEnd);
    }
  }

  /** The box round a straight stroke. */
  #stroke(from: Point, to: Point, radius: number, startsRound: boolean, endsRound: boolean): void {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const dx = length > 0 ? (to[0] - from[0]) / length : 1;
    const dy = length > 0 ? (to[1] - from[1]) / length : 0;
    const reach = radius + this.#fringe;
    const back = startsRound ? -reach : 0;
    const front = endsRound ? length + reach : length;
    const add = (along: number, across: number) => {
      const x = from[0] + dx * along - dy * across;
      const y = from[1] + dy * along + dx * across;
      this.#vertex(x, y, -along, along - length, across, radius);
    };
    add(back, -reach);
    add(front, -reach);
    add(front, reach);
    add(front, reach);
    add(back, reach);
    add(back, -reach);
  }

  #vertex(x: number, y: number, a: number, b: number, c: number, radius: number): void {
    if (this.#filled === this.#buffer.array.length) this.#grow();
    const { array } = this.#buffer;
    const at = this.#filled;
    array[at] = x;
    array[at + 1] = y;
    array[at + 2] = this.#colour[0];
    array[at + 3] = this.#colour[1];
    array[at + 4] = this.#colour[2];
    array[at + 5] = a;
    array[at + 6] = b;
    array[at + 7] = c;
    array[at + 8] = radius;
    this.#filled += floatsPerVertex;
  }

  #grow(): void {
    const array = new Float32Array(2 * this.#filled || 2048 * floatsPerVertex);
    array.set(this.#buffer.array);
    const buffer = new InterleavedBuffer(array, floatsPerVertex);
    this.#buffer = buffer.setUsage(DynamicDrawUsage);
    this.geometry.dispose();
    this.geometry
      .setAttribute("position", new InterleavedBufferAttribute(buffer, 2, 0))
      .setAttribute("colour", new InterleavedBufferAttribute(buffer, 3, 2))
      .setAttribute("edges", new InterleavedBufferAttribute(buffer, 4, 5));
  }
}
