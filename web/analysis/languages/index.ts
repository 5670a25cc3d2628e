import type { Source } from "../input.js";
import type { Tree } from "../syntax.js";
import { cpp } from "./cpp/index.js";
import { csharp } from "./csharp/index.js";
import { gdscript } from "./gdscript/index.js";
import { javascript } from "./javascript/index.js";
import type { Grammar, Language } from "./language.js";
import { rust } from "./rust/index.js";

/** In the order that their headers are tried on pasted text. */
export const languages: Language[] = [gdscript, rust, csharp, cpp, javascript];

const grammars = new Map(languages.flatMap(({ extensions }) => Object.entries(extensions)));

const extensionOf = (path: string) => /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? "";

export const grammarOf = (path: string): Grammar | undefined => grammars.get(extensionOf(path));

export const languageWith = (grammar: Grammar): Language =>
  languages.find(({ extensions }) => Object.values(extensions).includes(grammar)) as Language;

export const languageOf = ({ path }: Source): Language => languageWith(grammarOf(path) as Grammar);

export function parse(source: Source): Tree {
  // The grammars do not know a lone CR as the end of a line.
  // In Shift-JIS, the second byte of a character may be that of a backslash, which escapes nothing.
  const text = source.text.replace(/\r(?!\n)/g, "\n").replaceAll("\uFFFD\\", "\uFFFD\uFFFD");
  return source.read(languageOf(source).codeIn?.(text, extensionOf(source.path)) ?? text);
}
