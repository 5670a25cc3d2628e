// Patterns for text that may use a name in some way. A file without one need not be parsed for it.
import { remembered } from "../collections.js";

/** `NAME` stands for the name. */
const sign = (...patterns: RegExp[]) =>
  remembered((name: string) => {
    const word = name.replace(/\W/g, ".");
    return RegExp(patterns.map(({ source }) => source.replaceAll("NAME", word)).join("|"));
  });

export const definitionOf = sign(
  /\b(fn|func|function) +NAME\b/,
  /NAME\s*[=:][^=:]/,
  /(?<![.>\w])NAME ?\([^;{]{0,400}\)[^;(){]{0,80}(\{|=>)/,
);

export const storeOf = sign(
  /NAME(\.\w+)?\s*[-+*/]?=[^=]/,
  /[\w>*&\],] +[*&]?NAME\s*[;,{[]/,
  /(?<![.:\w])NAME\?? ?:(?!:)/,
  /(define|var) +NAME/,
);

export const classNamed = sign(/\b(class|struct|enum|class_name)\s+(\w+_API\s+)?NAME\b/);
export const callOf = sign(/(?<!\w|fn |func |function |void )NAME\s*(\?\.|::)?[(<]/);
export const handoverOf = sign(/NAME\s*[,).]/);
export const staticOf = sign(/\bstatic\b[^;(){}=]*\bNAME ?\(/);
