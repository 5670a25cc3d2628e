import type { ReactiveController, ReactiveControllerHost } from "lit";
import { type Attributes, read, write } from "./attributes.js";
import { kebab } from "./typing.js";
import { Problem } from "./voice.js";

type Key<Values> = keyof Values & string;

/** A figure's attributes, parsed. They are the whole truth: a control only sets an attribute. */
export class Settings<Values extends object> implements ReactiveController {
  /** Replaced on each change. An attribute that is not allowed has its default here. */
  values: Values;
  readonly attributes: Attributes;
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #problems = new Map<string, Problem>();
  readonly #watchers: ((key: Key<Values>, previous: Values) => void)[] = [];

  constructor(host: ReactiveControllerHost & HTMLElement, attributes: Attributes) {
    this.#host = host;
    this.attributes = attributes;
    const initials = Object.entries(attributes).map(([key, { initial }]) => [key, initial]);
    this.values = Object.fromEntries(initials);
    host.addController(this);
  }

  hostConnected(): void {
    // A property that was set before the element was defined hides the real one.
    for (const key of Object.keys(this.attributes)) {
      if (!Object.hasOwn(this.#host, key)) continue;
      const value = Reflect.get(this.#host, key);
      Reflect.deleteProperty(this.#host, key);
      this.set(key, value);
    }
  }

  /** What is wrong with the first attribute that is not allowed. */
  get problem(): Problem | undefined {
    return this.#problems.values().next().value;
  }

  watch(watcher: (key: Key<Values>, previous: Values) => void): void {
    this.#watchers.push(watcher);
  }

  attributeChanged(name: string, text: string | null): void {
    const key = Object.keys(this.attributes).find((key) => kebab(key) === name) as string;
    this.#store(key, read(name, this.attributes[key], text));
  }

  set(key: string, value: unknown): void {
    const accepted = this.attributes[key].accept?.(value);
    const text = accepted ? null : write(value);
    if (text !== null) {
      this.#host.setAttribute(kebab(key), text);
      return;
    }
    this.#host.removeAttribute(kebab(key));
    this.#store(key, accepted ?? this.attributes[key].initial);
  }

  /** A change by the reader: updates the attributes, then tells the page. */
  readonly change = (changes: Partial<Values>): void => {
    for (const [key, value] of Object.entries(changes)) this.set(key, value);
    this.#host.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  };

  #store(key: string, value: unknown): void {
    const previous = this.values;
    const isRefused = value instanceof Problem;
    if (isRefused) this.#problems.set(key, value);
    else this.#problems.delete(key);
    this.values = { ...previous, [key]: isRefused ? this.attributes[key].initial : value };
    for (const watcher of this.#watchers) watcher(key as Key<Values>, previous);
    this.#host.requestUpdate();
  }
}
