// What `dampkit check` is measured against: tree-sitter parses the files, and nothing reads the trees.
import { readFileSync } from "node:fs";
import { Language, Parser } from "web-tree-sitter";

await Parser.init();
const parsers = {};
for (const { path, grammarPath } of JSON.parse(readFileSync(process.argv[2]))) {
  parsers[grammarPath] ??= new Parser().setLanguage(await Language.load(readFileSync(grammarPath)));
  parsers[grammarPath].parse(readFileSync(path, "utf8")).delete();
}
