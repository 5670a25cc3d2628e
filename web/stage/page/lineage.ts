const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

/** An element and its ancestors as they are drawn: through slots and out of shadow roots. */
export function* lineage(start: Element): Generator<Element> {
  for (let element: Element | undefined = start; element; element = parentOf(element)) {
    yield element;
  }
}
