// The ways in which code measures a frame's time by itself, and can get it wrong.
import { dotted } from "../syntax.js";
import { chainOf } from "./guards.js";
import { meaningOf } from "./meanings.js";
import { isClockName } from "./names.js";
import type { Schedules } from "./pace.js";
import { feedsOn, some, type Value } from "./values.js";

/** How far after reading `last` a loop is expected to store it. */
const mostWritesBetween = 16;

/** Whether `value` is the time of the last frame, as `last` is in `dt = now - last; last = now`. */
export function isLastTimestamp(
  value: Value,
  schedules: Schedules,
  isNow: (each: Value) => boolean,
): boolean {
  return some(value, ({ role, path, context }) => {
    if (role !== "stored") return false;
    const later = schedules
      .traceOf(context.func)
      .writes.slice(context.order, context.order + mostWritesBetween);
    const write = later.find((each) => each.path.key === path?.key);
    if (!write || feedsOn(write.value, write.path.key)) return false;
    const { guard } = write.context;
    const isAsOften = !guard || chainOf(context.guard).some(({ node }) => node === guard.node);
    return isAsOften && isNow(write.value);
  });
}

/** Whether the first frame has no `last`, or no `now` because the loop is started by a plain call. */
export function startsUnset(now: Value, last: Value, schedules: Schedules): boolean {
  const { file, node } = now.context.func;
  if (file.source.language !== "javascript") return false;
  const hasNoDefault = now.node.type === "declaration" && !now.node.value;
  if (hasNoDefault && file.calls.get(node.name)?.some((call) => call.node.args.length === 0))
    return true;
  // One of its values is the `now` that each frame gives it.
  return (
    last.role === "stored" && !last.context.guard && meaningOf(last, schedules).values.length < 2
  );
}

/** Whether a clock has been read already, and so gives 0. */
export function isSpent({ node, context: { func } }: Value): boolean {
  const { engine } = func.file;
  return (
    node.type === "call" &&
    !!engine.isClockSpent?.(func.file.textOf({ at: func.node.at, end: node.callee.end }))
  );
}

export const isNamedLikeClock = ({ node }: Value): boolean =>
  isClockName(
    node.type === "declaration" ? node.name : dotted(node).replace(/\.get(\w+)\(\)$/i, ".$1"),
  );
