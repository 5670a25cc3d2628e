// The statements that feed a lasting value back into itself.
import type { Place } from "../syntax.js";
import type { Write } from "./trace.js";
import { type Context, content, feedsOn, overlaps, type Path, some, type Value } from "./values.js";

export interface Site {
  path: Path;
  /** The new value, without any limit or rounding that is put on it afterwards. */
  value: Value;
  context: Context;
  /** The statement that stores it, which may come after the one that moves it. */
  written: Place;
  /** Whether a part of `value` is the old value. */
  isSelf(part: Value): boolean;
  isLimited: boolean;
  isRounded: boolean;
}

/** Takes a write apart, down to each sum or lerp that moves the value. */
export function sitesOf({ path, value, context }: Write): Site[] {
  const sites: Site[] = [];
  const { func } = context;

  /** `copies` are the variables that the value is worked on in, as in `v = velocity; v *= 0.9`. */
  function search(each: Value, site: Omit<Site, "value" | "isSelf">, copies: string[]): void {
    const { key } = site.path;
    if (!feedsOn(each, key) || each.role === "stored" || each.role === "unknown") return;
    const here = each.context.func === func ? { ...site, context: each.context } : site;
    const inner = (more: Partial<Site> = {}, parts = each.parts, through = copies) => {
      for (const part of parts) search(part, { ...here, ...more }, through);
    };
    switch (each.role) {
      case "variable":
        inner({}, each.parts, [...copies, (each.path as Path).key]);
        return;
      case "copy":
        inner();
        return;
      case "limit":
        inner({ isLimited: true });
        return;
      case "rounding":
        inner({ isRounded: true });
        return;
      case "choice":
        inner({ isLimited: site.isLimited || feedsOn(each.parts[0], key) }, each.parts.slice(1));
        return;
      case "vector":
        for (const [i, part] of each.parts.entries()) {
          const name = each.components?.[i];
          inner({ path: name ? { ...site.path, key: `${key}.${name}` } : site.path }, [part]);
        }
        return;
    }
    const isStored = (part: Value) =>
      part.role === "stored" && overlaps((part.path as Path).key, key);
    const isCopy = (part: Value) =>
      part.role === "variable" &&
      copies.some((copy) => overlaps(copy, (part.path as Path).key)) &&
      feedsOn(part, key);
    const earlier: Value[] = [];
    some(each, (part) => {
      if (earlier.length === 0 && isCopy(part) && content(part).role !== "stored")
        earlier.push(part);
      return earlier.length > 0;
    });
    const isSelf = (part: Value) => isStored(part) || isCopy(part);
    if (!sites.some((other) => other.value === each)) sites.push({ ...here, value: each, isSelf });
    inner({}, earlier);
  }

  search(
    value,
    { path, context, written: context.statement, isLimited: false, isRounded: false },
    [],
  );
  return sites;
}
