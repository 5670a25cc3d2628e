import { bare } from "../stage/typing.js";

/** Sets whichever keys name an attribute of the figure. No others: `onclick` must not get in. */
export function applySettings(figure: Element, settings: Iterable<[string, string]>): void {
  const { observedAttributes } = figure.constructor as unknown as { observedAttributes: string[] };
  for (const [key, value] of settings) {
    const name = observedAttributes.find((attribute) => bare(attribute) === bare(key));
    if (name) figure.setAttribute(name, value);
  }
}

export function settingsOf(figure: Element): [string, string][] {
  return [...figure.attributes]
    .filter(({ name }) => name !== "id")
    .map(({ name, value }) => [name, value]);
}
