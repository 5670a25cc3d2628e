// The files of a project. One is parsed only when something asks for a word that it has.

import { add, countWhile } from "../collections.js";
import type { Engine } from "../engines/engine.js";
import { engines } from "../engines/index.js";
import type { Source } from "../report.js";
import { type LanguageName, Unreadable } from "../syntax.js";
import { Outline } from "./outline.js";
import type { Sign } from "./signs.js";

export interface Search<Item> {
  /** Searches with one key give the same results. */
  key: string;
  words: string[];
  /** For the first word. */
  sign: Sign;
  pick(file: Outline): Item[];
}

const mostSearched = 40;

/** Those whose path starts with this, from a list in the order of paths. */
function within(sources: Source[], start: string): Source[] {
  const [from, to] = [start, `${start}\uffff`].map((limit) =>
    countWhile(sources.length, (i) => sources[i].path < limit),
  );
  return sources.slice(from, to);
}

/** The sources of one language. */
export class Project {
  /** By path, why a file could not be read. */
  readonly skipped = new Map<string, string>();
  /** How many characters are held as syntax trees. */
  parsed = 0;
  readonly #engines: Engine[];
  readonly #sourcesByWord = new Map<string, Source[]>();
  readonly #outlines = new Map<Source, Outline | undefined>();
  readonly #engineOf = new Map<Source, Engine>();
  readonly #found = new Map<string, unknown[]>();
  readonly #usualEngine: Engine;

  constructor(language: LanguageName, sources: Source[], chosen?: Engine) {
    for (const source of sources.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
      for (const word of new Set(
        source.text.match(/[a-z_$\u00c0-\u2000\u3040-\ud7ff][\w$\u00c0-\u2000\u3040-\ud7ff]*/gi),
      ))
        add(this.#sourcesByWord, word, source);
    }
    this.#engines = chosen ? [chosen] : engines[language];
    const shown = this.#engines.map((engine) => {
      const own = new Set(engine.signs.flatMap((word) => this.sourcesWith(word)));
      for (const source of own) if (!this.#engineOf.has(source)) this.#engineOf.set(source, engine);
      return own.size;
    });
    const most = Math.max(...shown);
    this.#usualEngine = this.#engines[most > 0 ? shown.indexOf(most) : shown.length - 1];
  }

  /** The one that the file shows, or else the one that most files do. */
  engineOf(source: Source): Engine {
    return this.#engineOf.get(source) ?? this.#usualEngine;
  }

  sourcesWith(word: string): Source[] {
    return this.#sourcesByWord.get(word) ?? [];
  }

  outlineOf(source: Source): Outline | undefined {
    if (!this.#outlines.has(source)) this.#outlines.set(source, this.#read(source));
    return this.#outlines.get(source);
  }

  filesWith(word: string, sign?: Sign): Outline[] {
    return this.sourcesWith(word).flatMap(
      (source) => ((sign?.(source.text, word) ?? true) && this.outlineOf(source)) || [],
    );
  }

  /**
   * What `pick` finds in the smallest folder around a file where it finds anything. Only files that
   * have the words and match `sign` are parsed, and words that many files have find nothing.
   */
  nearest<Item>(near: Outline, search: Search<Item>): Item[] {
    const { words, sign, pick } = search;
    const [rarest, ...others] = words
      .map((word) => this.sourcesWith(word))
      .sort((a, b) => a.length - b.length);
    for (const folder of near.folders) {
      const key = `${search.key} ${folder}`;
      if (!this.#found.has(key)) {
        const sources = within(rarest, folder).filter((source) =>
          others.every((list) => within(list, source.path).length > 0),
        );
        const fitting =
          sources.length > mostSearched ? [] : sources.filter(({ text }) => sign(text, words[0]));
        this.#found.set(
          key,
          fitting.flatMap((source) => this.outlineOf(source) ?? []).flatMap(pick),
        );
      }
      const found = this.#found.get(key) as Item[];
      if (found.length > 0) return found;
    }
    return [];
  }

  /** Lets go of every tree. They are parsed again if they are needed. */
  forget(): void {
    this.#outlines.clear();
    this.#found.clear();
    this.parsed = 0;
  }

  #read(source: Source): Outline | undefined {
    if (this.skipped.has(source.path)) return undefined;
    this.parsed += source.text.length;
    try {
      return new Outline(source, this.engineOf(source), source.read(source.text));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.skipped.set(source.path, error.message);
      return undefined;
    }
  }
}
