// What a parameter or a field holds, from the calls and assignments that give it a value.
import { units } from "../engines/engine.js";
import { contains, dotted, type Node } from "../syntax.js";
import { chainOf } from "./guards.js";
import { isComponent, stemOf } from "./names.js";
import type { Store } from "./outline.js";
import type { Schedules } from "./pace.js";
import { newValue, some, type Value } from "./values.js";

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
    return (
      given ??
      (fallback ? newValue("number", fallback, context, undefined, { number: fallback.value }) : [])
    );
  });
  return { values };
}

function ofStored({ node, context }: Value, schedules: Schedules): Meaning {
  const { lookup } = schedules;
  const isPart = node.type === "member" && isComponent(node.name) && stemOf(node) !== node.name;
  const own = lookup.storesOf(node, context.func);
  const stores = isPart && own.length === 0 ? lookup.storesOf(node.object, context.func) : own;
  const plain = stores.filter((store) => !feedsItself(store));
  const accumulates = plain.length < stores.length;
  if (plain.length > mostStores) return { values: [], accumulates };
  const values = plain.flatMap(({ node: store, func }) => {
    const given = store.value;
    if (given?.type !== "number") return schedules.traceOf(func).stored.get(store) ?? [];
    return newValue("number", given, { func, statement: store, order: 0 }, undefined, {
      number: given.value,
    });
  });
  return { values, accumulates };
}

function feedsItself({ node }: Store): boolean {
  if (node.type === "declaration") return false;
  const target = dotted(node.target);
  return node.operator !== "=" || contains(node.value, (each: Node) => dotted(each) === target);
}

/** Whether `value` is the time of the last frame, as `last` is in `dt = now - last; last = now`. */
export function isLastTimestamp(
  value: Value,
  schedules: Schedules,
  isNow: (each: Value) => boolean,
): boolean {
  return some(value, ({ role, path, context }) => {
    if (role !== "stored") return false;
    const { writes } = schedules.traceOf(context.func);
    const write = writes
      .slice(context.order, context.order + 16)
      .find((each) => each.path.key === path?.key);
    if (!write) return false;
    const { guard } = write.context;
    return (
      (!guard || chainOf(context.guard).some(({ node }) => node === guard.node)) &&
      isNow(write.value)
    );
  });
}
