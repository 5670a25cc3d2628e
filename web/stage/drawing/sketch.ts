// What a scene draws on. It collects flat shapes for SVG or WebGL to paint.

import { lerp } from "../../core/index.js";
import type { Locale } from "../text/locale.js";
import { type Box, corners, type Point, type Shape } from "./geometry.js";
import type { Colour, Ink, Palette } from "./theme.js";
import type { View } from "./view.js";

export interface Size {
  width: number;
  height: number;
  /** Device pixels to a unit. */
  pixelRatio: number;
  /** CSS pixels to a unit: 1, unless the font size has been changed. */
  unit: number;
}

/** An ink thinned with another, by default the background. 1 is full strength. */
type Thinned = readonly [ink: Ink, strength: number, thinner?: Ink];
export type Paint = Ink | Thinned | Colour;

export interface Label {
  text: string;
  x: number;
  y: number;
  ink: Ink;
  align: "left" | "center" | "right";
  /** The width at which it wraps, if that is less than the picture's. */
  wrapAt?: number;
}

/** Draws a model. `panels` are the boxes of the figure's panels, in order. */
export type Scene<Model> = (model: Model, sketch: Sketch, panels: Box[]) => void;

export const rateInk = (index: number): Ink => `rate-${index + 1}` as Ink;

/** A disc, then a diamond, a square and a triangle of about its area. */
const markers = [undefined, corners(4, 0, 1.25), corners(4, 0.5, 1.2), corners(3, 0, 1.35)];

export class Sketch {
  readonly locale: Locale;
  readonly size: Size;
  readonly shapes: Shape[] = [];
  /** Painted over the shapes. */
  readonly views: View[] = [];
  readonly labels: Label[] = [];
  readonly #palette: Palette;

  constructor(size: Size, palette: Palette, locale: Locale) {
    this.size = size;
    this.#palette = palette;
    this.locale = locale;
  }

  colour(paint: Paint): Colour {
    if (typeof paint === "string") return this.#palette[paint];
    if (typeof paint[0] === "number") return paint as Colour;
    const [ink, strength, thinner = "background"] = paint as Thinned;
    const [from, to] = [this.#palette[thinner], this.#palette[ink]];
    return from.map((channel, i) => lerp(channel, to[i], strength)) as Colour;
  }

  polygon(points: readonly Point[], paint: Paint): void {
    this.shapes.push({ kind: "polygon", points, colour: this.colour(paint) });
  }

  line(points: readonly Point[], width: number, paint: Paint): void {
    this.shapes.push({ kind: "line", points, width, colour: this.colour(paint) });
  }

  disc(at: Point, radius: number, paint: Paint): void {
    this.shapes.push({ kind: "disc", at, radius, colour: this.colour(paint) });
  }

  /** A rectangle on whole device pixels, so that its edges are crisp. */
  rectangle(x: number, y: number, width: number, height: number, paint: Paint): void {
    const ratio = this.size.pixelRatio;
    const [left, top] = [Math.round(x * ratio) / ratio, Math.round(y * ratio) / ratio];
    const right = left + Math.max(1, Math.round(width * ratio)) / ratio;
    const bottom = top + Math.max(1, Math.round(height * ratio)) / ratio;
    this.polygon(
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

  /** An arrowhead with its tip at `at`. `direction` is a unit vector. */
  arrow([x, y]: Point, [dx, dy]: Point, paint: Paint): void {
    const corner = (side: number): Point => [x - 7 * dx + side * dy, y - 7 * dy - side * dx];
    this.polygon([[x, y], corner(5), corner(-5)], paint);
  }

  /** The mark of a frame rate. Each of the eight has its own shape or fill, as well as colour. */
  marker(rate: number, [x, y]: Point, radius: number, paint: Paint = rateInk(rate)): void {
    const outline = markers[rate % markers.length];
    const stamp = (size: number, fill: Paint) => {
      if (!outline) return this.disc([x, y], size, fill);
      const points = outline.map(([dx, dy]): Point => [x + dx * size, y + dy * size]);
      this.polygon(points, fill);
    };
    stamp(radius, paint);
    if (rate >= markers.length) stamp(radius * 0.55, "background");
  }

  /** A target: a ring round a dot. */
  bullseye(at: Point, radius: number): void {
    this.disc(at, radius, "target");
    this.disc(at, radius - 2, "background");
    this.disc(at, radius - 5, "target");
  }

  /** Text, centred on `at` in height. It is page text, so it stays sharp and selectable. */
  label(
    text: string,
    at: Point,
    ink: Ink = "muted",
    align: Label["align"] = "center",
    wrapAt?: number,
  ): void {
    this.labels.push({ text, x: at[0], y: at[1], ink, align, wrapAt });
  }
}
