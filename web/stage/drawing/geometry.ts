// Points, boxes and flat shapes, in the units of a scene.

import { remap } from "../../core/index.js";
import type { Colour } from "./theme.js";

export type Span = readonly [from: number, to: number];

/** Carries values to pixels or back. */
export const scale =
  (from: Span, to: Span) =>
  (value: number): number =>
    remap(value, ...from, ...to);

export type Point = readonly [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Shapes are opaque, and later ones cover earlier ones. A polygon is convex; a line has round ends. */
export type Shape = { colour: Colour } & (
  | { kind: "polygon"; points: readonly Point[] }
  | { kind: "line"; points: readonly Point[]; width: number }
  | { kind: "disc"; at: Point; radius: number }
);

/** A regular polygon's corners. With `turn` at 0 one of them points up, and at 0.5 a side does. */
export const corners = (sides: number, turn: number, radius: number): Point[] =>
  Array.from({ length: sides }, (_, i) => {
    const angle = ((i + turn) / sides) * 2 * Math.PI;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
