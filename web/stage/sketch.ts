// What a scene draws on: flat shapes in CSS pixels, gathered into one three.js mesh.
import { BufferGeometry, Color, Float32BufferAttribute, type Object3D } from "three";
import type { Label } from "./labels.js";
import type { Ink, Palette } from "./theme.js";
import type { Voice } from "./voice.js";

export type Point = readonly [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** An ink, or an ink thinned with the background: 1 is full strength. */
export type Paint = Ink | readonly [ink: Ink, strength: number];

/** Draws a model. `panels` are the boxes of the figure's `.panel` elements, in order. */
export type Scene<Model> = (model: Model, sketch: Sketch, panels: Box[]) => void;

export const rateInk = (index: number): Ink => `rate-${index + 1}` as Ink;

const polygon = (sides: number, turn: number, radius: number): Point[] =>
  Array.from({ length: sides }, (_, i) => {
    const angle = ((i + turn) / sides) * 2 * Math.PI;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

/** Circle, diamond, square and triangle, of about one area. */
const outlines = [
  polygon(24, 0, 1),
  polygon(4, 0, 1.25),
  polygon(4, 0.5, 1.2),
  polygon(3, 0, 1.35),
];
const smallCircle = polygon(8, 0.5, 1);

export class Sketch {
  readonly voice: Voice;
  readonly labels: Label[] = [];
  /** Drawn over the flat shapes. Their y points up, so the top edge of the picture is y = 0. */
  readonly solids: Object3D[] = [];
  readonly #palette: Palette;
  readonly #pixelRatio: number;
  readonly #positions: number[] = [];
  readonly #colours: number[] = [];

  constructor(palette: Palette, pixelRatio: number, voice: Voice) {
    this.#palette = palette;
    this.#pixelRatio = pixelRatio;
    this.voice = voice;
  }

  colour(paint: Paint): Color {
    const [ink, strength] = typeof paint === "string" ? [paint, 1] : paint;
    return new Color(...this.#palette.background)
      .lerp(new Color(...this.#palette[ink]), strength)
      .convertSRGBToLinear();
  }

  /** Fills a convex outline. */
  fill(points: readonly Point[], paint: Paint): void {
    this.#fan(points, this.colour(paint));
  }

  /** A rectangle on whole device pixels, so that its edges are crisp. */
  rectangle(x: number, y: number, width: number, height: number, paint: Paint): void {
    const ratio = this.#pixelRatio;
    const [left, top] = [Math.round(x * ratio) / ratio, Math.round(y * ratio) / ratio];
    const right = left + Math.max(1, Math.round(width * ratio)) / ratio;
    const bottom = top + Math.max(1, Math.round(height * ratio)) / ratio;
    this.fill(
      [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ],
      paint,
    );
  }

  horizontal(left: number, right: number, y: number, width: number, paint: Paint): void {
    this.rectangle(left, y - width / 2, right - left, width, paint);
  }

  vertical(x: number, top: number, bottom: number, width: number, paint: Paint): void {
    this.rectangle(x - width / 2, top, width, bottom - top, paint);
  }

  line(points: readonly Point[], width: number, paint: Paint): void {
    const colour = this.colour(paint);
    for (let i = 1; i < points.length; i++) {
      const [[x0, y0], [x1, y1]] = [points[i - 1], points[i]];
      const scale = width / 2 / Math.hypot(x1 - x0, y1 - y0);
      if (!Number.isFinite(scale)) continue;
      const [dx, dy] = [(y0 - y1) * scale, (x1 - x0) * scale];
      this.#fan(
        [
          [x0 + dx, y0 + dy],
          [x1 + dx, y1 + dy],
          [x1 - dx, y1 - dy],
          [x0 - dx, y0 - dy],
        ],
        colour,
      );
    }
  }

  disc(at: Point, radius: number, paint: Paint): void {
    this.#stamp(outlines[0], at, radius, paint);
  }

  /** The mark of a frame rate. Each of the eight has its own shape or fill, as well as colour. */
  marker(rate: number, at: Point, radius: number, paint: Paint = rateInk(rate)): void {
    const shape = rate % outlines.length;
    const outline = shape === 0 && radius < 4 ? smallCircle : outlines[shape];
    this.#stamp(outline, at, radius, paint);
    if (rate >= outlines.length) this.#stamp(outline, at, radius * 0.55, "background");
  }

  /** A target: a ring round a dot. */
  bullseye(at: Point, radius: number): void {
    this.disc(at, radius, "target");
    this.disc(at, radius - 2, "background");
    this.disc(at, radius - 5, "target");
  }

  /** Text, centred on `at` in height. It is page text, so it stays sharp and selectable. */
  label(text: string, at: Point, ink: Ink = "muted", align: Label["align"] = "centre"): void {
    this.labels.push({ text, x: at[0], y: at[1], ink, align });
  }

  toGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.#positions, 3))
      .setAttribute("color", new Float32BufferAttribute(this.#colours, 3));
  }

  #stamp(outline: readonly Point[], [x, y]: Point, radius: number, paint: Paint): void {
    this.fill(
      outline.map(([dx, dy]) => [x + dx * radius, y + dy * radius]),
      paint,
    );
  }

  #fan(points: readonly Point[], { r, g, b }: Color): void {
    const [x0, y0] = points[0];
    for (let i = 2; i < points.length; i++) {
      // One winding for all: back faces are culled, and in SVG opposite windings cancel.
      const [p, q] = [points[i - 1], points[i]];
      const isClockwise = (p[0] - x0) * (q[1] - y0) > (p[1] - y0) * (q[0] - x0);
      const [[x1, y1], [x2, y2]] = isClockwise ? [q, p] : [p, q];
      this.#positions.push(x0, -y0, 0, x1, -y1, 0, x2, -y2, 0);
      this.#colours.push(r, g, b, r, g, b, r, g, b);
    }
  }
}
