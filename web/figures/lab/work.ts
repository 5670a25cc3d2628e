// The reader's work, and the way back from whatever replaces it: an example, a file or a fix.
import { encode } from "../../analysis/bytes.js";
import { applyEdits, mergeEdits } from "../../analysis/edits.js";
import { Lines } from "../../analysis/lines.js";
import type { PastedSite } from "../../analysis/paste/paste.js";
import type { Edit } from "../../analysis/report.js";
import type { Host } from "../../stage/attributes/settings.js";
import type { Settings } from "./api.js";
import { isExample } from "./examples.js";
import { nameOf } from "./model.js";
import { Script } from "./script.js";

export const ownSettings = ["code", "fileName", "values", "engine", "runs", "site"] as const;
type Own = Partial<Pick<Settings, (typeof ownSettings)[number]>>;

interface Replaced {
  settings: Own;
  script: Script | undefined;
  /** The code that took its place, and for a fix, the edits that take that back. */
  by: string;
  reverse?: Edit[];
}

function reverseOf(code: string, edits: Edit[]): Edit[] {
  let shift = 0;
  return mergeEdits(edits).map(({ at, end, text }) => {
    const reverse = { at: at + shift, end: at + shift + text.length, text: code.slice(at, end) };
    shift += text.length - (end - at);
    return reverse;
  });
}

/** The same edit in code that has been typed in since, if the text that it replaces is still there. */
function foundAgain({ at, end, text }: Edit, before: string, code: string): Edit | undefined {
  const old = before.slice(at, end);
  const startsIn = (whole: string) =>
    whole
      .split(old)
      .slice(0, -1)
      .map((_, i, all) => all.slice(0, i + 1).join(old).length);
  const [then, now] = [startsIn(before), startsIn(code)];
  const start = then.length === now.length ? now[then.indexOf(at)] : undefined;
  return start === undefined ? undefined : { at: start, end: start + old.length, text };
}

export class Work {
  readonly #host: Host<Settings>;
  /** The latest last. */
  readonly #replaced: Replaced[] = [];
  #opened: Script | undefined;

  constructor(host: Host<Settings>) {
    this.#host = host;
    host.settings.watch((key) => {
      if (key !== "code" || !this.#opened || this.#opened.code === this.#code) return;
      // The page has set other code, which is not that of the opened file.
      this.#opened = undefined;
      host.settings.set("fileName", undefined);
    });
  }

  get #code(): string {
    return this.#host.settings.values.code;
  }

  get canUndo(): boolean {
    return this.#replaced.length > 0;
  }

  #change(settings: Own, script: Script | undefined): void {
    this.#opened = script;
    this.#host.settings.change(settings);
  }

  #keep(by: string, reverse?: Edit[]): void {
    const { code, fileName, values, engine, runs, site } = this.#host.settings.values;
    this.#replaced.push({
      settings: { code, fileName: fileName || undefined, values, engine, runs, site },
      script: this.#opened,
      by,
      ...(reverse && { reverse }),
    });
  }

  type(code: string): void {
    // The chosen site is named by its line.
    const keepsLines = code.split("\n").length === this.#code.split("\n").length;
    this.#change(keepsLines ? { code } : { code, site: undefined }, this.#opened?.retyped(code));
  }

  /** What was said of the old code does not hold for the new. */
  startAfresh(code: string, script?: Script): void {
    if (this.#code.trim() && !(isExample(this.#code) && isExample(code))) this.#keep(code);
    this.#change(
      {
        code,
        fileName: script?.name,
        values: undefined,
        engine: undefined,
        runs: undefined,
        site: undefined,
      },
      script,
    );
  }

  /** The site stays chosen, so that a second click finds nothing to apply. */
  apply({ edits, place }: PastedSite): void {
    const code = applyEdits(this.#code, edits);
    const at = applyEdits(this.#code, edits, 0, place.at).length;
    const lines = new Lines(code);
    this.#keep(code, reverseOf(this.#code, edits));
    this.#change(
      { code, site: nameOf({ line: lines.lineOf(at), column: lines.columnOf(at) }) },
      this.#opened?.edited(edits),
    );
  }

  undo(): void {
    const last = this.#replaced.pop();
    if (!last) return;
    const { settings, script, by, reverse = [] } = last;
    const edits =
      by === this.#code ? [] : reverse.flatMap((edit) => foundAgain(edit, by, this.#code) ?? []);
    if (edits.length > 0 && edits.length === reverse.length) {
      this.#change({ code: applyEdits(this.#code, edits) }, this.#opened?.edited(edits));
      return;
    }
    // What was typed since cannot stay, so the next Undo brings it back.
    if (by !== this.#code && !(isExample(by) && isExample(this.#code)))
      this.#keep(settings.code as string);
    this.#change(settings, script);
  }

  /** With all these fixes, and the line ends and encoding that it came with. */
  mended(sites: PastedSite[], name: string): Script {
    return (this.#opened ?? new Script(name, encode(this.#code))).edited(
      sites.flatMap(({ edits }) => edits),
    );
  }
}
