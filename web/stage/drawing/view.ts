// A 3D view within a sketch. It is plain data, so a figure can make one before three.js has loaded.
import type { Box, Point, Shape } from "./geometry.js";
import type { Colour } from "./theme.js";

export type Vector = readonly [x: number, y: number, z: number];

/** Flat and convex, with its corners anticlockwise as seen from outside. */
export interface Face {
  corners: readonly Vector[];
  /** A key of the view's `colours`. */
  tone: string;
}

export interface Body {
  /** A constant: WebGL keeps a geometry for each list that it has seen. */
  faces: readonly Face[];
  at: Vector;
  /** Radians anticlockwise, seen from above. */
  turn: number;
}

/** The eye looks level along -z. */
export interface View {
  box: Box;
  eye: Vector;
  /** Where the point straight ahead is drawn. */
  centre: Point;
  /** How long one unit is drawn at a distance of one. */
  focalLength: number;
  /** Only what is between these distances is drawn, and it fades into the fog across them. */
  near: number;
  far: number;
  fog: Colour;
  /** A face's colour is multiplied by `ambient` plus its normal's dot product with `sun`. */
  ambient: number;
  sun: Vector;
  colours: Readonly<Record<string, Colour>>;
  bodies: Body[];
  /** The same picture as flat shapes, for SVG. */
  flatten(): Shape[];
}
