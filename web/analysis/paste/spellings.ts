// Tells from its syntax which languages pasted code could be in.
import { cpp } from "../languages/cpp/index.js";
import { csharp } from "../languages/csharp/index.js";
import { gdscript } from "../languages/gdscript/index.js";
import { javascript } from "../languages/javascript/index.js";
import type { Language } from "../languages/language.js";
import { rust } from "../languages/rust/index.js";

/** Those that read the most of another's lines come first. */
const all = [javascript, cpp, csharp, rust, gdscript];

/** Each is written only in these languages. The surest come first. */
const spellings: [RegExp, Language[]][] = [
  [/^[ \t]*((static )?func \w|@export|@?onready |elif )/m, [gdscript]],
  [/\bfn \w|\blet mut\b|&mut\b|(\b|\d_?)f(32|64)\b/, [rust]],
  [/\bfunction\b|===|`|\w\??: (number|string|boolean)\b/, [javascript]],
  [/\bforeach ?\(|\b(public|private|protected|override) (void|float)\b|\bMath[Ff]\./, [csharp]],
  [/\w->\w|\bauto\b/, [cpp]],
  [/\w::\w/, [cpp, rust]],
  // 0.1f, void Follow(), and Vector3 goal = …
  [/\b\d+\.?f\b|\bvoid \w+\(|^[ \t]*(const )?(float|double|[A-Z]\w+) \w+ *[=;]/m, [cpp, csharp]],
  // if alive:
  [/^[ \t]*(if|else|for|while|match)\b[^{;?\n]*:(\s*$| +[\w.]+ [-+*]?= )|:=/m, [gdscript]],
  // if alive {
  [/^[ \t]*(if|for|while) [^(\s].*\{/m, [rust]],
  [/[;{]\s*(\/\/)?$/m, [javascript, cpp, csharp, rust]],
  [/\$["A-Z]|^[ \t]*%[A-Z]|(^|\s)#$|\bvar \w+ ?: ?(float|int|Vector\d)\b/m, [gdscript]],
  [/\blet \w/, [javascript, rust]],
  [/\bthis\.|=>/, [javascript, csharp]],
  [/\bconst \w+ *=/, [javascript, gdscript]],
  [/\bMath\.[a-z]|\bconst [{[]|\.current\b/, [javascript]],
  [/\bMath\.[A-Z][a-z]/, [csharp]],
  [/\.powf\(|\)\.exp\(\)|\b(Vec[23]|Quat)::/, [rust]],
  [/\b(exp|pow)f\(/, [cpp]],
];

/** A spelling that contradicts a surer one is passed over. `code` has no text in its comments. */
export function languagesThatFit(code: string): Language[] {
  const withoutStrings = code.replace(/(["'])(\\.|(?!\1)[^\\\n])*\1/g, '""');
  return spellings.reduce((possible, [spelling, writers]) => {
    const left = possible.filter((language) => writers.includes(language));
    return left.length > 0 && spelling.test(withoutStrings) ? left : possible;
  }, all);
}
