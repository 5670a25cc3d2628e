// Where a project caps its own frame rate.

import type { Outline } from "../find/outline.js";
import type { Schedules } from "../find/pace.js";
import { Lines } from "../lines.js";
import { Builder } from "../measure/builder.js";
import { evaluate, isKnownTerm } from "../measure/terms.js";
import { dotted } from "../syntax.js";

export interface Cap {
  fps: number;
  /** As `file:line`. */
  place: string;
}

export function capsIn(file: Outline, schedules: Schedules): Cap[] {
  const { engine, source } = file;
  return (engine.caps ?? []).flatMap((name) => {
    const calls = (file.calls.get(name) ?? []).map(({ node, func }) => ({
      node,
      value: schedules.traceOf(func).calls.get(node)?.args[0],
    }));
    const stores = (file.stores.get(name) ?? [])
      .filter(({ node }) => node.type === "assignment" && dotted(node.target).includes("."))
      .map(({ node, func }) => ({ node, value: schedules.traceOf(func).stored.get(node) }));
    return [...calls, ...stores].flatMap(({ node, value }) => {
      const term = value && new Builder({ schedules, given: new Map() }).build(value);
      const fps = term && isKnownTerm(term) ? evaluate(term, { self: 0, dt: 0 }) : 0;
      const line = new Lines(source.text).lineOf(node.at);
      return fps > 0 ? { fps, place: `${source.path}:${line}` } : [];
    });
  });
}
