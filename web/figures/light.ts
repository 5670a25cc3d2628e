// `dist/lazy/dampkit.js`: fetches a figure when its tag first appears in the page.
import loaders from "dampkit:figures";

const waiting = new Map(Object.entries(loaders).map(([name, load]) => [`damp-${name}`, load]));

function search(root: Document | ShadowRoot | Element): void {
  for (const element of [root as Element, ...root.querySelectorAll("*")]) {
    waiting.get(element.localName)?.();
    waiting.delete(element.localName);
    if (element.shadowRoot) watch(element.shadowRoot);
  }
}

function watch(root: Document | ShadowRoot): void {
  new MutationObserver((records) => {
    for (const { addedNodes } of records) {
      for (const node of addedNodes) if (node instanceof Element) search(node);
    }
  }).observe(root, { childList: true, subtree: true });
  search(root);
}

import("../stage/figure.js"); // every figure needs it, so it is fetched beside the first
watch(document);
