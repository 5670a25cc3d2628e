// Fetches the parser of one language, when it is first needed.
import type { Grammar } from "../../analysis/read/grammars.js";
import type { Read } from "../../analysis/syntax.js";

const loaded = new Map<Grammar, Read>();

/** What a page must host to read this language, from the folder of `dampkit.js`. */
export const parserFilesFor = (grammar: Grammar): string[] =>
  ["tree-sitter", "readers", grammar].map((name) => `parsers/${name}.js`);

export const loadedReader = (grammar: Grammar): Read | undefined => loaded.get(grammar);

export function fetchReader(grammar: Grammar): Promise<Read> {
  return Promise.reject(new Error(`${parserFilesFor(grammar)} did not arrive`));
}
