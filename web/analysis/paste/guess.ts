// Tells the engine of pasted code from its habits.
import type { Engine } from "../engines/engine.js";
import { engines } from "../engines/index.js";
import { javascript } from "../engines/javascript.js";
import type { LanguageName } from "../syntax.js";

export const allEngines: Engine[] = Object.values(engines).flat();

/** An engine comes before those whose habits it shares, and the plain languages come last. */
const byHabit = `unreal raylib macroquad bevy godot-csharp unity phaser pixi p5 three godot
  rust csharp cpp javascript`
  .split(/\s+/)
  .map((name) => allEngines.find((engine) => engine.name === name) as Engine);

/** For a formula that is in no language, such as `x = lerp(x, target, 0.1)`. */
export const formula: Engine = {
  ...javascript,
  name: "formula",
  maths: { exp: "exp", pow: "pow", max: "max", suffix: "" },
};

export interface Guess {
  engine: Engine;
  /** If not, the engine is good only for reading the code, and a fix might be in another language. */
  isTold: boolean;
}

/** Lines that only one language has. */
const headers: [LanguageName, RegExp][] = [
  ["gdscript", /^(extends [\w"]|class_name |[ \t]*func \w+\()/m],
  ["cpp", /^#include/m],
  ["csharp", /^using [\w.]+;/m],
  ["rust", /^use \w+::/m],
  ["javascript", /^(import .*["']|export (default|function|const|class) )/m],
];

const withoutComments = (text: string) =>
  text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)|(^|\s)#\s.*/g, " ");

export function guessEngine(text: string, language?: LanguageName): Guess {
  // A very long line is data, and slow to search.
  const code = withoutComments(text.replace(/^.{400,}$/gm, ""));
  const known = language ?? headers.find(([, header]) => header.test(code))?.[0];
  const candidates = known ? engines[known] : byHabit;
  // A whole file is told as the command tells it.
  const shown =
    known &&
    candidates.find(({ signs }) => signs.some((word) => RegExp(`\\b${word}\\b`).test(text)));
  const engine =
    shown || (candidates.find(({ habit }) => habit.test(code)) ?? (known && candidates.at(-1)));
  if (engine) return { engine, isTold: true };
  if (!/[;{]|[a-z_)\]]\.[a-z_]|\df\b/i.test(code)) return { engine: formula, isTold: true };
  return {
    engine: /\df\b|\bfloat\b/.test(code) ? (engines.cpp.at(-1) as Engine) : javascript,
    isTold: false,
  };
}
