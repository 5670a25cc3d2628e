import { remap } from "../../core/index.js";

export type Span = readonly [from: number, to: number];

/** Carries values to pixels or back. */
export const scale =
  (from: Span, to: Span) =>
  (value: number): number =>
    remap(value, ...from, ...to);
