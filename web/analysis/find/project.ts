// The files of a project. One is parsed only when something asks for a word that it has.
import type { Engine } from "../engines/engine.js";
import { engines } from "../engines/index.js";
import type { Report, Source } from "../report.js";
import { type LanguageName, Unreadable } from "../syntax.js";
import { add, Outline } from "./outline.js";

/** The sources of one language. */
export class Project {
  readonly skipped: Report["skipped"] = [];
  readonly #engines: Engine[];
  readonly #sourcesByWord = new Map<string, Source[]>();
  readonly #outlines = new Map<Source, Outline | undefined>();
  readonly #engineOf = new Map<Source, Engine>();
  readonly #usualEngine: Engine;

  constructor(language: LanguageName, sources: Source[], chosen?: Engine) {
    for (const source of sources) {
      for (const word of new Set(source.text.match(/[\p{L}_$][\p{L}\d_$]*/gu)))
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

  /** Whether the file shows its engine by itself. */
  showsEngine(source: Source): boolean {
    return this.#engineOf.has(source);
  }

  sourcesWith(word: string): Source[] {
    return this.#sourcesByWord.get(word) ?? [];
  }

  sourcesWithAny(test: (word: string) => boolean): Set<Source> {
    const found = new Set<Source>();
    for (const [word, sources] of this.#sourcesByWord) {
      if (test(word)) for (const source of sources) found.add(source);
    }
    return found;
  }

  outlineOf(source: Source): Outline | undefined {
    if (!this.#outlines.has(source)) this.#outlines.set(source, this.#read(source));
    return this.#outlines.get(source);
  }

  filesWith(word: string): Outline[] {
    return this.sourcesWith(word).flatMap((source) => this.outlineOf(source) ?? []);
  }

  #read(source: Source): Outline | undefined {
    try {
      return new Outline(source, this.engineOf(source), source.read(source.text));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.skipped.push({ file: source.path, reason: error.message });
      return undefined;
    }
  }
}
