// What a parameter or a field holds, from the calls and assignments that give it a value.

import { units } from "../engines/engine.js";
import { dotted, lastName, type Node, type NumberLiteral, usesChain } from "../syntax.js";
import { wholeOf } from "./names.js";
import type { Store } from "./outline.js";
import type { Schedules } from "./pace.js";
import { type Context, content, newValue, type Value } from "./values.js";

export interface Meaning {
  /** All that it may be given. */
  values: Value[];
  /** Whether something feeds it back into itself, as with a timer or a velocity. */
  accumulates?: boolean;
}

/** With more than this, a name is too common to say anything of. */
const mostStores = 24;

export function meaningOf(value: Value, schedules: Schedules): Meaning {
  const { role, node, context } = value;
  if (role === "parameter") return ofParameter(value, schedules);
  if (node.type !== "call") return role === "stored" ? ofStored(value, schedules) : { values: [] };
  const { funcs } = schedules.lookup.targetsOf(node, context.func);
  const results = funcs.slice(0, 2).flatMap((func) => schedules.traceOf(func).results);
  return { values: results.map((each) => each.value) };
}

function ofParameter({ node, context, number = 0 }: Value, schedules: Schedules): Meaning {
  const { entry, callers } = schedules.of(context.func);
  if (entry?.clock?.index === number) {
    const role = entry.clock.isTimestamp ? "timestamp" : "clock";
    return {
      values: [newValue(role, node, context, undefined, { number: units[entry.clock.unit] })],
    };
  }
  const values = callers.slice(0, mostStores).flatMap(({ node: call, func }) => {
    const given = schedules.traceOf(func).calls.get(call)?.args[number];
    const fallback = node.type === "declaration" && node.value?.type === "number" && node.value;
    return given ?? (fallback ? literal(fallback, context) : []);
  });
  return { values };
}

/** "" for a whole value. */
const componentOf = (node: Node) => (wholeOf(node) === node ? "" : lastName(node).toLowerCase());

function ofStored({ node, context }: Value, schedules: Schedules): Meaning {
  const { lookup } = schedules;
  const component = componentOf(node);
  const all = [...new Set([node, wholeOf(node)])].flatMap((each) =>
    lookup.storesOf(each, context.func),
  );
  const stores = all.filter(({ node: store }) => {
    const own = store.type === "assignment" ? componentOf(store.target) : "";
    return !own || !component || own === component;
  });
  const plain = stores.filter((store) => !feedsItself(store));
  const accumulates = plain.length < stores.length;
  if (plain.length > mostStores) return { values: [], accumulates };
  const values = plain.flatMap(({ node: store, func }) => {
    if (store.value?.type === "number")
      return literal(store.value, { func, statement: store, order: 0 });
    const value = schedules.traceOf(func).stored.get(store);
    const { components = [], parts = [] } = value ? content(value) : {};
    return parts[components.indexOf(component)] ?? value ?? [];
  });
  return { values, accumulates };
}

const literal = (node: NumberLiteral, context: Context) =>
  newValue("number", node, context, undefined, { number: node.value });

function feedsItself({ node }: Store): boolean {
  if (node.type === "declaration") return false;
  const target = dotted(node.target);
  return node.operator !== "=" || usesChain(node.value, target);
}
