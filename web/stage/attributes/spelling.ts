// Attribute names as people write them.
import { bare, kebab } from "./typing.js";

/** `half-life`, and how HTML passes on `halfLife` and `half_life`. */
export const spellingsOf = (key: string): string[] => [
  ...new Set([kebab(key), key.toLowerCase(), kebab(key).replaceAll("-", "_")]),
];

/** Whether one letter added, dropped, changed or swapped with the next turns `a` into `b`. */
function isOneSlipFrom(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [x, y] = [a.slice(same), b.slice(same)];
  const swapped = x.slice(1, 2) + x.slice(0, 1) + x.slice(2);
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || swapped === y;
}

/** Warns of each attribute that does nothing, but looks like one of `keys`. */
export function warnOfNearMisses(element: Element, keys: string[]): void {
  const known = keys.flatMap(spellingsOf);
  for (const name of element.getAttributeNames()) {
    if (known.includes(name) || name in HTMLElement.prototype) continue;
    const typed = bare(name);
    const meant = keys.find(
      (key) => isOneSlipFrom(typed, bare(key)) || (typed.length > 3 && bare(key).startsWith(typed)),
    );
    if (meant) {
      console.warn(
        `<${element.localName}> has no attribute ${name}. Did you mean ${kebab(meant)}?`,
      );
    }
  }
}
