// biome-ignore-all lint/complexity/noThisInStatic: `this` is the subclass being registered
import { LitElement } from "lit";
import { type Attributes, kebab, read, write } from "./attributes.js";
import { Problem } from "./voice.js";

/** An element whose attributes are the whole truth, each with a property that reads and writes it. */
export class Configured<Settings> extends LitElement {
  declare static attributes: Attributes;

  static override get observedAttributes(): string[] {
    void super.observedAttributes; // Lit prepares the class's styles here
    return Object.keys(this.attributes).map(kebab);
  }

  /** Adds the properties, and registers the element unless another copy already has. */
  static define(tag: string): void {
    if (customElements.get(tag)) return;
    for (const key of Object.keys(this.attributes)) {
      Object.defineProperty(this.prototype, key, {
        configurable: true,
        get(this: Configured<unknown>) {
          const value = this.getSetting(key);
          return Array.isArray(value) ? [...value] : value;
        },
        set(this: Configured<unknown>, value: unknown) {
          this.setSetting(key, value);
        },
      });
    }
    customElements.define(tag, this);
  }

  readonly #attributes = (this.constructor as typeof Configured).attributes;
  readonly #values: Record<string, unknown> = {};

  override connectedCallback(): void {
    // A property that was set before the element was defined hides the real one.
    const own = this as Record<string, unknown>;
    for (const key of Object.keys(this.#attributes).filter((key) => Object.hasOwn(own, key))) {
      const value = own[key];
      delete own[key];
      own[key] = value;
    }
    super.connectedCallback();
  }

  override attributeChangedCallback(name: string, _old: string | null, text: string | null): void {
    const key = Object.keys(this.#attributes).find((key) => kebab(key) === name) as string;
    this.store(key, read(name, this.#attributes[key], text));
  }

  /** A setting's value, or its default while the attribute is not allowed. */
  protected getSetting(key: string): unknown {
    const value = this.#values[key];
    return value === undefined || value instanceof Problem ? this.#attributes[key].initial : value;
  }

  protected setSetting(key: string, value: unknown): void {
    const text = write(value);
    if (text === null) this.removeAttribute(kebab(key));
    else this.setAttribute(kebab(key), text);
  }

  protected store(key: string, value: unknown): void {
    this.#values[key] = value;
    this.requestUpdate();
  }

  protected get settings(): Settings {
    const entries = Object.keys(this.#attributes).map((key) => [key, this.getSetting(key)]);
    return Object.fromEntries(entries);
  }

  protected get settingsProblem(): Problem | undefined {
    return Object.values(this.#values).find((value) => value instanceof Problem);
  }

  /** A change by the reader: updates the attributes, then tells the page. */
  protected readonly change = (changes: Partial<Settings>): void => {
    for (const [key, value] of Object.entries(changes)) this.setSetting(key, value);
    this.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  };
}
