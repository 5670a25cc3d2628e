import type { LitElement, ReactiveController } from "lit";

const isArticle = ({ localName }: Element) => /^(h[1-6]$|damp-)/.test(localName);

/**
 * What an author puts inside a figure stands in for it. But HTML reads `<damp-chase />` as an
 * opening tag, and then the rest of the article is inside. That must stay in sight.
 */
export class Content implements ReactiveController {
  isStandIn = true;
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
    const isStandIn = ![...this.#host.querySelectorAll("*")].some(isArticle);
    if (isStandIn === this.isStandIn) return;
    this.isStandIn = isStandIn;
    this.#host.requestUpdate();
    const tag = this.#host.localName;
    if (!isStandIn) {
      console.warn(`<${tag}> holds a heading or a figure. Close it with </${tag}>, not with "/>".`);
    }
  }
}
