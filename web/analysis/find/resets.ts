// A value that each frame sets afresh does not outlive it, whatever is then done to it.
import { add, remembered } from "../collections.js";
import { areExclusive, frequencies } from "./guards.js";
import type { Func, Outline } from "./outline.js";
import type { Schedules } from "./pace.js";
import type { Site } from "./sites.js";
import type { Write } from "./trace.js";
import { content, feedsOn } from "./values.js";

const mostCompared = 8;

export class Resets {
  readonly #schedules: Schedules;

  constructor(schedules: Schedules) {
    this.#schedules = schedules;
  }

  /** By key, the writes that do not depend on the old value. */
  readonly #of = remembered((func: Func) => {
    const resets = new Map<string, Write[]>();
    for (const write of this.#schedules.traceOf(func).writes) {
      if (!feedsOn(write.value, write.path.key)) add(resets, write.path.key, write);
    }
    return resets;
  });

  /** By class and key, the functions of a file that set a value with no condition. */
  readonly #setters = remembered((file: Outline) =>
    remembered((name: string) => {
      const [className, key] = name.split("\n");
      const word = /\w*$/.exec(key)?.[0].slice(1) ?? "";
      const funcs = file.funcs.filter(
        (func) =>
          func.parent &&
          func.className === className &&
          [...func.assigned].some((stem) => stem.endsWith(word)),
      );
      return funcs.slice(0, mostCompared).filter((func) =>
        this.#of(func)
          .get(key)
          ?.some(({ context }) => !context.guard),
      );
    }),
  );

  undo(site: Site): boolean {
    const { path, context } = site;
    const { func } = context;
    const keys = [path.key, path.key.replace(/\.\w+$/, "")];
    // `a = b` beside `b = f(a)` only passes the value on.
    const isFresh = ({ value }: Write) => content(value).role !== "stored";
    const own = keys.flatMap((key) => this.#of(func).get(key)?.slice(-mostCompared) ?? []);
    if (
      own.some(
        (write) => !write.context.guard && write.context.order > context.order && isFresh(write),
      )
    )
      return true;
    if (path.key.startsWith("@") || !isOffset(site)) return false;
    return keys.some((key) =>
      this.#setters(func.file)(`${func.className}\n${key}`).some(
        (other) => other !== func && this.#runsWith(other, site),
      ),
    );
  }

  #runsWith(setter: Func, { context }: Site): boolean {
    const { pace, frequency, callers } = this.#schedules.of(setter);
    if (pace !== "frame") return false;
    const calls = this.#schedules.traceOf(context.func).calls;
    return (
      frequency === frequencies.always ||
      callers.some(
        ({ node }) =>
          calls.has(node) && !areExclusive(calls.get(node)?.context.guard, context.guard),
      )
    );
  }
}

/** A lerp says by itself that its value is meant to last. */
const isOffset = ({ value }: Site) => value.role === "arithmetic";
