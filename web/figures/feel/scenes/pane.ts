import { type Box, corners, type Point } from "../../../stage/drawing/geometry.js";
import { rateInk, type Sketch } from "../../../stage/drawing/sketch.js";
import type { Colour } from "../../../stage/drawing/theme.js";
import { clipToBox } from "../../../stage/split/clip.js";
import { headerRise } from "../../../stage/split/halves.js";
import { type Tones, tonesOf } from "../../../stage/split/tones.js";

const [smallCircle, circle] = [corners(10, 0, 1), corners(28, 0, 1)];
/** Each corner of a rounded box is a quarter of this, clockwise from the top. */
const cornerArcs = corners(16, 0, 1);

/** One half of the screen. It measures from its own top left, and nothing spills out of it. */
export class Pane {
  readonly sketch: Sketch;
  readonly rate: number;
  readonly width: number;
  readonly height: number;
  readonly tones: Tones;
  /** The colour of its frame rate. */
  readonly ink: Colour;
  readonly #box: Box;
  /** From its own measures to the sketch's. */
  #place = ([x, y]: Point): Point => [this.#box.left + x, this.#box.top + y];

  constructor(sketch: Sketch, box: Box, rate: number) {
    this.sketch = sketch;
    this.rate = rate;
    this.width = box.right - box.left;
    this.height = box.bottom - box.top;
    this.tones = tonesOf(sketch);
    this.ink = sketch.colour(rateInk(rate));
    this.#box = box;
  }

  /** What `draw` draws is scaled about that point. */
  scaled(scale: number, [aboutX, aboutY]: Point, draw: () => void): void {
    const place = this.#place;
    this.#place = ([x, y]) => place([aboutX + (x - aboutX) * scale, aboutY + (y - aboutY) * scale]);
    draw();
    this.#place = place;
  }

  polygon(colour: Colour, ...outline: Point[]): void {
    const points = clipToBox(outline.map(this.#place), this.#box);
    if (points.length > 2) this.sketch.polygon(points, colour);
  }

  rectangle(colour: Colour, x: number, y: number, width: number, height: number): void {
    this.polygon(colour, [x, y], [x + width, y], [x + width, y + height], [x, y + height]);
  }

  /** A box with round corners, centred on a point. */
  tile(colour: Colour, [x, y]: Point, width: number, height: number, radius: number): void {
    const [across, down] = [Math.max(0, width / 2 - radius), Math.max(0, height / 2 - radius)];
    const centres = [
      [across, -down],
      [across, down],
      [-across, down],
      [-across, -down],
    ];
    const outline = centres.flatMap(([dx, dy], corner) =>
      [0, 1, 2, 3, 4].map((i): Point => {
        const [u, v] = cornerArcs[(4 * corner + i) % 16];
        return [x + dx + u * radius, y + dy + v * radius];
      }),
    );
    this.polygon(colour, ...outline);
  }

  /** `lean` tips its top to the right, by that much for each unit of height. */
  oval(colour: Colour, [x, y]: Point, across: number, down = across, lean = 0): void {
    const outline = Math.max(across, down) < 4 ? smallCircle : circle;
    this.polygon(
      colour,
      ...outline.map(([u, v]): Point => [x + u * across - lean * v * down, y + v * down]),
    );
  }

  line(colour: Colour, points: Point[], width: number): void {
    points.slice(1).forEach(([x1, y1], i) => {
      const [x0, y0] = points[i];
      const scale = width / 2 / (Math.hypot(x1 - x0, y1 - y0) || 1);
      const [dx, dy] = [(y0 - y1) * scale, (x1 - x0) * scale];
      this.polygon(
        colour,
        [x0 + dx, y0 + dy],
        [x1 + dx, y1 + dy],
        [x1 - dx, y1 - dy],
        [x0 - dx, y0 - dy],
      );
    });
  }

  dashes(colour: Colour, [x0, y0]: Point, [x1, y1]: Point): void {
    const length = Math.hypot(x1 - x0, y1 - y0);
    const at = (along: number): Point => [
      x0 + ((x1 - x0) * along) / length,
      y0 + ((y1 - y0) * along) / length,
    ];
    for (let along = 0; along < length; along += 8)
      this.line(colour, [at(along), at(Math.min(length, along + 4))], 1);
  }

  label(text: string, at: Point): void {
    this.sketch.label(text, this.#place(at), "text");
  }

  /** Says how this half is doing, across from its frame rate. */
  status(text: string): void {
    const { right, top } = this.#box;
    this.sketch.label(text, [right - 2, top - headerRise], rateInk(this.rate), "right");
  }
}
