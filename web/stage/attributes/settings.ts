import type { LitElement, ReactiveController } from "lit";
import { type Locale, Problem } from "../text/locale.js";
import { type Attributes, read, write } from "./kinds.js";
import { kebab, spellingsOf, warnOfNearMisses } from "./parsing.js";

type Key<Values> = keyof Values & string;

/** A figure as its controllers and controls see it. */
export interface Host<Values extends object> extends LitElement {
  readonly settings: Settings<Values>;
  readonly locale: Locale;
  /** The settings that are the reader's own work, which the reset button leaves alone. */
  readonly keptOnReset?: string[];
}

/** A figure's attributes, parsed. They are the whole truth: a control only sets an attribute. */
export class Settings<Values extends object> implements ReactiveController {
  /** Replaced on each change. An attribute that is not allowed has its default here. */
  values: Values;
  readonly attributes: Attributes;
  readonly #host: LitElement;
  readonly #problems = new Map<string, Problem>();
  /** The text that each attribute had before the reader changed it. */
  readonly #originals = new Map<string, string | null>();
  readonly #watchers: ((key: Key<Values>, previous: Values) => void)[] = [];

  constructor(host: LitElement, attributes: Attributes) {
    this.#host = host;
    this.attributes = attributes;
    const initials = Object.entries(attributes).map(([key, { initial }]) => [key, initial]);
    this.values = Object.fromEntries(initials);
    host.addController(this);
  }

  hostConnected(): void {
    const keys = Object.keys(this.attributes);
    // A property that was set before the element was defined hides the real one.
    for (const key of keys.filter((key) => Object.hasOwn(this.#host, key))) {
      const value = Reflect.get(this.#host, key);
      Reflect.deleteProperty(this.#host, key);
      this.set(key, value);
    }
    warnOfNearMisses(this.#host, keys);
  }

  /** What is wrong with the first attribute that is not allowed. */
  get problem(): Problem | undefined {
    return this.#problems.values().next().value;
  }

  /** Whether `reset` would do anything. */
  isChanged(kept: string[] = []): boolean {
    return [...this.#originals].some(
      ([key, text]) => !kept.includes(key) && text !== this.#textOf(key),
    );
  }

  /** The setting that an attribute stands for, however that is spelled. */
  keyOf(name: string): string | undefined {
    return Object.keys(this.attributes).find((key) => spellingsOf(key).includes(name));
  }

  watch(watcher: (key: Key<Values>, previous: Values) => void): void {
    this.#watchers.push(watcher);
  }

  attributeChanged(name: string, text: string | null): void {
    const key = this.keyOf(name) as string;
    this.#store(key, read(name, this.attributes[key], text ?? this.#textOf(key)));
  }

  set(key: string, value: unknown): void {
    const accepted = this.attributes[key].accept?.(value);
    const text = accepted ? null : write(value);
    for (const name of spellingsOf(key).slice(text === null ? 0 : 1)) {
      this.#host.toggleAttribute(name, false);
    }
    if (text === null) this.#store(key, accepted ?? this.attributes[key].initial);
    else this.#host.setAttribute(kebab(key), text);
  }

  /** What a setting was before the reader changed it. */
  original<Name extends Key<Values>>(key: Name): Values[Name] {
    const text = this.#originals.get(key);
    if (text === undefined) return this.values[key];
    const value = read(key, this.attributes[key], text);
    return (value instanceof Problem ? this.attributes[key].initial : value) as Values[Name];
  }

  /** Makes `reset` bring that setting back to what it is now, unless it has an earlier original. */
  remember(key: string): void {
    if (!this.#originals.has(key)) this.#originals.set(key, this.#textOf(key));
  }

  /** A change by the reader: updates the attributes, then tells the page. */
  readonly change = (changes: Partial<Values>): void => {
    for (const key of Object.keys(changes)) this.remember(key);
    for (const [key, value] of Object.entries(changes)) this.set(key, value);
    this.#host.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  };

  /** Takes back the reader's changes, except to the settings that are `kept`. */
  reset(kept: string[] = []): void {
    const originals = [...this.#originals].filter(([key]) => !kept.includes(key));
    const changed = originals.filter(([key, text]) => text !== this.#textOf(key));
    for (const [key] of originals) this.#originals.delete(key);
    for (const [key, text] of changed) this.set(key, text);
  }

  #textOf(key: string): string | null {
    const name = spellingsOf(key).find((name) => this.#host.hasAttribute(name));
    return name === undefined ? null : this.#host.getAttribute(name);
  }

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

/** Whether two sets of settings agree on those keys. A list is replaced whenever it changes. */
export const sameOn = <T>(a: T, b: T, ...keys: (keyof T)[]): boolean =>
  keys.every((key) => a[key] === b[key]);
