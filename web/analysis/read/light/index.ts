// Reads bare statements, in at most one function, with no parser to fetch. Its trees are those of
// the full readers. Forms that are rare in a pasted line are left to them, with `needsParser`.
import type { LanguageName, Tree } from "../../syntax.js";
import { Cursor } from "./cursor.js";
import { statements } from "./statements.js";

export { Misread, type MisreadKey, mostNesting } from "./tokens.js";

/** Throws `Misread`. `language` may be a guess: it counts only where languages conflict. */
export function readLightly(text: string, language: LanguageName): Tree {
  const cursor = new Cursor(text, language);
  const body = statements(cursor);
  // A copied body often brings its closing brackets along.
  const stray = cursor.token;
  while (cursor.is(/^[});]$/)) cursor.take();
  if (cursor.token.text) cursor.fail("unreadable", stray);
  for (const node of body) cursor.limitHeight(node);
  return { body, errors: [] };
}
