import type { LitElement, ReactiveController } from "lit";

const isArticle = ({ localName }: Element) => /^(h[1-6]$|damp-)/.test(localName);

/**
 * What an author puts inside a figure is its fallback. But HTML reads `<damp-chase />` as an
 * opening tag, and then the rest of the article is inside. That must stay in sight.
 */
export class Fallback implements ReactiveController {
  isFallback = true;
  readonly #host: LitElement;
  readonly #observer = new MutationObserver(() => this.#check());

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host, { childList: true, subtree: true });
    this.#check();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #check(): void {
    const isFallback = ![...this.#host.querySelectorAll("*")].some(isArticle);
    if (isFallback === this.isFallback) return;
    this.isFallback = isFallback;
    this.#host.requestUpdate();
    const tag = this.#host.localName;
    if (!isFallback) {
      console.warn(`<${tag}> holds a heading or a figure. Close it with </${tag}>, not with "/>".`);
    }
  }
}
