// How to spell `pow` and `max` at a statement, and whether they would compile there.
import { type Context, textOf, topOf } from "../find/facts.js";
import type { Maths } from "../languages/language.js";
import { enginesOf } from "../project/project.js";
import { firstName, isHidden } from "./names.js";

export interface MathsInReach extends Maths {
  /** Whether they compile with nothing added to the file. */
  isInReach: boolean;
}

export function mathsAt(context: Context, isDouble: boolean): MathsInReach {
  const { func } = context;
  const { language, project, imports } = func.file;
  const engine = enginesOf(project).find(({ maths }) => maths);
  const doubles = isDouble ? (engine?.doubleMaths ?? language.doubles?.maths) : undefined;
  const maths = doubles ?? engine?.maths ?? language.maths;
  const { header, namespace } = maths;
  // A pasted piece has lost the top of its file.
  const isPiece = project.assumed?.pace !== undefined;
  const isImported =
    imports.some(({ from }) => from === namespace) || (isPiece && namespace !== "System");
  const [pow, max] = [maths.pow, maths.max].map((name) =>
    namespace && !isImported ? `${namespace}.${name}` : name,
  );
  const isIncluded =
    !header || isPiece || imports.some(({ from, at }) => header.test(from) && at < context.at);
  const runsInCompiler = /\b(const fn|constexpr|consteval)\b/.test(textOf(func.file, topOf(func)));
  const isShadowed = [pow, max].some((name) => isHidden(firstName(name), context));
  return { ...maths, pow, max, isInReach: isIncluded && !runsInCompiler && !isShadowed };
}
