// A sketch's shapes as one mesh. Each pixel works out how much of it a shape covers, so a dot of
// any size is two triangles, and edges are smooth without multisampling, which is slow with no GPU.
import * as THREE from "three";
import type { Point, Shape } from "../drawing/geometry.js";
import type { Colour } from "../drawing/theme.js";

const vertexShader = `
  uniform mat4 projectionMatrix;
  in vec2 position;
  in vec3 colour;
  in vec4 edges;
  out vec3 ink;
  out vec4 beyond;
  void main() {
    ink = colour;
    beyond = edges;
    gl_Position = projectionMatrix * vec4(position, 0, 1);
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

/** A pixel is partly covered if its centre is no further than this outside a shape. */
const fringe = 0.5;
const floatsPerVertex = 9;
const noRadius = -1;

/** One side of a polygon: a point on it, and the unit vector that points out of it. */
type Side = { x: number; y: number; outX: number; outY: number };

const distanceBeyond = (side: Side, [x, y]: Point) =>
  (x - side.x) * side.outX + (y - side.y) * side.outY;

function sidesOf(points: Point[], centre: Point): Side[] {
  return points.flatMap(([x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % points.length];
    const length = Math.hypot(nextX - x, nextY - y);
    if (length < 1e-3) return [];
    const side = { x, y, outX: (nextY - y) / length, outY: (x - nextX) / length };
    return distanceBeyond(side, centre) < 0 ? side : { x, y, outX: -side.outX, outY: -side.outY };
  });
}

/** Where two sides meet once both have moved out by the fringe. A needle's tip is cut short. */
function outerCorner(before: Side, side: Side): Point {
  const reach = fringe / Math.max(0.1, 1 + before.outX * side.outX + before.outY * side.outY);
  return [side.x + (before.outX + side.outX) * reach, side.y + (before.outY + side.outY) * reach];
}

/** Measured in device pixels. It is filled again for each picture, so that buffers are reused. */
export class FlatShapes extends THREE.Mesh<THREE.BufferGeometry, THREE.Material> {
  #buffer = new THREE.InterleavedBuffer(new Float32Array(), floatsPerVertex);
  #numbers: number[] = [];
  #colour: Colour = [0, 0, 0];

  constructor() {
    const material = new THREE.RawShaderMaterial({
      vertexShader,
      fragmentShader,
      glslVersion: THREE.GLSL3,
      transparent: true,
      side: THREE.DoubleSide,
      forceSinglePass: true,
    });
    super(new THREE.BufferGeometry(), material);
    this.frustumCulled = false;
  }

  /** There are `ratio` pixels to a unit of the shapes. */
  fill(shapes: Shape[], ratio: number): void {
    const inPixels = ([x, y]: Point): Point => [x * ratio, y * ratio];
    this.#numbers = [];
    for (const shape of shapes) {
      this.#colour = shape.colour;
      if (shape.kind === "polygon") this.#polygon(shape.points.map(inPixels));
      else if (shape.kind === "disc") this.#stroke([inPixels(shape.at)], shape.radius * ratio);
      else this.#stroke(shape.points.map(inPixels), (shape.width / 2) * ratio);
    }
    this.#reserve(this.#numbers.length);
    this.#buffer.set(this.#numbers).needsUpdate = true;
    this.geometry.setDrawRange(0, this.#numbers.length / floatsPerVertex);
  }

  /** A triangle from the centre to each side. */
  #polygon(points: Point[]): void {
    const mean = (axis: 0 | 1) => points.reduce((sum, at) => sum + at[axis], 0) / points.length;
    const centre: Point = [mean(0), mean(1)];
    const sides = sidesOf(points, centre);
    sides.forEach((side, i) => {
      const [before, after] = [sides.at(i - 1) as Side, sides[(i + 1) % sides.length]];
      for (const at of [centre, outerCorner(before, side), outerCorner(side, after)]) {
        const [x, y] = at;
        this.#vertex(
          x,
          y,
          distanceBeyond(before, at),
          distanceBeyond(side, at),
          distanceBeyond(after, at),
          noRadius,
        );
      }
    });
  }

  /** A box round each piece. Only the two ends are round: overlapping fringes would add up. */
  #stroke(points: Point[], radius: number): void {
    const reach = radius + fringe;
    const last = Math.max(0, points.length - 2);
    for (let i = 0; i <= last && i < points.length; i++) {
      const [[x, y], [toX, toY]] = [points[i], points[i + 1] ?? points[i]];
      const length = Math.hypot(toX - x, toY - y);
      const [dx, dy] = length > 0 ? [(toX - x) / length, (toY - y) / length] : [1, 0];
      const [from, to] = [i === 0 ? -reach : 0, i === last ? length + reach : length];
      const corner = (along: number, across: number) =>
        this.#vertex(
          x + dx * along - dy * across,
          y + dy * along + dx * across,
          -along,
          along - length,
          across,
          radius,
        );
      corner(from, -reach);
      corner(to, -reach);
      corner(to, reach);
      corner(to, reach);
      corner(from, reach);
      corner(from, -reach);
    }
  }

  #vertex(x: number, y: number, a: number, b: number, c: number, radius: number): void {
    const colour = this.#colour;
    this.#numbers.push(x, y, colour[0], colour[1], colour[2], a, b, c, radius);
  }

  /** The whole buffer is uploaded each time, so it also shrinks when most of it is unused. */
  #reserve(floats: number): void {
    const room = this.#buffer.array.length;
    if (floats <= room && room <= 8 * floats) return;
    const buffer = new THREE.InterleavedBuffer(new Float32Array(2 * floats), floatsPerVertex);
    this.#buffer = buffer.setUsage(THREE.DynamicDrawUsage);
    this.geometry.dispose();
    this.geometry
      .setAttribute("position", new THREE.InterleavedBufferAttribute(buffer, 2, 0))
      .setAttribute("colour", new THREE.InterleavedBufferAttribute(buffer, 3, 2))
      .setAttribute("edges", new THREE.InterleavedBufferAttribute(buffer, 4, 5));
  }
}
