import type { Language } from "../language.js";
import { reader } from "./reader.js";

/** The first line of a selection often starts after its indent. */
function lostIndent(pasted: string): string {
  const indents = pasted.match(/(?<=\n)[ \t]+(?=\S)/g) ?? [];
  return /^[ \t]/.test(pasted) ? "" : (indents.sort((a, b) => a.length - b.length)[0] ?? "\t");
}

export const gdscript: Language = {
  name: "gdscript",
  extensions: { gd: "gdscript" },
  reader,

  hasWholeNumbers: true,
  hasBareFields: true,
  hasBlockingLoops: false,
  // Vectors are values, and nearly all else is a reference.
  shares: ({ isComponent }) => !isComponent,
  maths: { pow: "pow", max: "max", suffix: ".0" },

  header: /^(extends [\w"]|class_name )/m,
  wrappers(pasted) {
    const isIndented = /^[ \t]/.test(pasted) || (/\n[ \t]+\S/.test(pasted) && !/\n\S/.test(pasted));
    const heading = /^[ \t]*(static )?func /m.test(pasted) ? "class Pasted:" : "func pasted():";
    const wrapper = `${heading}\n${lostIndent(pasted)}$\n`;
    // A line such as `if alive:` shows its own indent, unless the lines below it differ.
    return isIndented && !/^(static )?func |^.*:\s*\n(\t| {2}| {4})\S/.test(pasted)
      ? [wrapper, "$"]
      : ["$", wrapper];
  },
};
