// The tables of docs/elements.md, which come from the figures' declarations.
import { readFileSync } from "node:fs";
import { readDeclarations } from "./figures.js";

export const referencePath = "docs/elements.md";

/** @param {string[]} header @param {string[][]} rows */
const table = (header, rows) =>
  [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** @param {Record<string, string>} described */
const named = (described) => Object.entries(described).map(([name, text]) => [`\`${name}\``, text]);

/** What an error message must say, and a table's column need not. */
const needless =
  /, such as .*|^the attribute alone(, true or false| for all, or any of )|^(a (number|time) from|one of) /g;

/** The reference, with a fresh table after each `<!-- table of ... -->`. */
export async function freshReference() {
  const { figures, stage } = await readDeclarations();
  /** @type {Record<string, string>} */
  const tables = {
    parts: table(["Part", "Is"], named(stage.parts)),
    properties: table(["Property", "Sets"], named(stage.cssProperties)),
  };
  for (const { tag, attributes } of figures) {
    const rows = attributes
      .filter(({ name }) => !(name in stage.stageAttributes || name in stage.playbackAttributes))
      .map(({ name, type, initial, allowed, description }) => [
        `\`${name}\``,
        initial ? `\`${initial}\`` : type === "boolean" ? "off" : "none",
        description,
        allowed.replace(needless, ""),
      ]);
    tables[tag] = table(["Attribute", "Default", "Meaning", "Allowed"], rows);
  }
  return readFileSync(referencePath, "utf8").replace(
    /(<!-- table of (\S+) -->\n)(?:\n(?:\|.*\n)+)?/g,
    (_, marker, name) => `${marker}\n${tables[name]}\n`,
  );
}
