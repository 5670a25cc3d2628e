// The types of `dampkit/elements`, which exports no values.
export type { DampkitElements } from "./jsx.js";
export type {
  ChaseRow,
  DampChaseElement,
  DampFactsElement,
  DampFollowElement,
  DampTunerElement,
  DampTurnElement,
} from "./types.js";
