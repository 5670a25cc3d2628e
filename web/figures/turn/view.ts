// Between the turrets' space, with their pivot at its origin, and the picture.
import { bearingOf } from "../../core/figures/figure-maths.js";
import type { QuaternionLike } from "../../core/index.js";
import type { Box, Point } from "../../stage/drawing/geometry.js";

/** Right, up, and toward the reader. */
export type Place = readonly [x: number, y: number, z: number];

/** How far the target is from the pivot. */
export const range = 2.6;
export const groundLevel = -0.55;

const lookingDown = 0.8;
const [sine, cosine] = [Math.sin(lookingDown), Math.cos(lookingDown)];

/** The place that far along a barrel with this orientation. Unturned, it points along -z. */
export const along = ({ x, y, z, w }: QuaternionLike, distance: number): Place => [
  -2 * (x * z + w * y) * distance,
  -2 * (y * z - w * x) * distance,
  (2 * (x * x + y * y) - 1) * distance,
];

export const isInFront = ([, y, z]: Place): boolean => y * sine + z * cosine > 0;

export class View {
  /** Pixels to a unit. */
  readonly size: number;
  readonly pivot: Point;

  constructor({ left, top, right, bottom }: Box) {
    this.size = Math.min((right - left) / 5.8, (bottom - top - 24) / 5.1);
    this.pivot = [(left + right) / 2, bottom - 2.3 * this.size];
  }

  project([x, y, z]: Place): Point {
    return [this.pivot[0] + x * this.size, this.pivot[1] - (y * cosine - z * sine) * this.size];
  }

  onGround([x, , z]: Place): Point {
    return this.project([x, groundLevel, z]);
  }

  /** A level circle round the pivot, from its right end, by the near side, and back there. */
  ring(radius: number, level: number): Point[] {
    return Array.from({ length: 73 }, (_, i) => {
      const angle = (i / 36) * Math.PI;
      return this.project([radius * Math.cos(angle), level, radius * Math.sin(angle)]);
    });
  }

  /** The bearing of the point under the pointer, on the plane at that height. */
  bearingUnder([x, y]: Point, level: number): number {
    const [across, down] = [(x - this.pivot[0]) / this.size, (y - this.pivot[1]) / this.size];
    return bearingOf(across, (down + level * cosine) / sine);
  }
}
