import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Language, Parser } from "web-tree-sitter";
import { grammarOf } from "../../web/analysis/languages/index.ts";
import { parserFiles } from "../../web/tools/grammars.js";
import { project } from "./helpers.js";
import { samples } from "./samples.js";

const folder = "tests/analysis/fixtures";
const fixtures = readdirSync(folder, { recursive: true })
  .filter((name) => grammarOf(name) && !/\.(html?|vue|svelte)$/.test(name))
  .sort()
  .map((name) => [name, readFileSync(join(folder, name), "utf8")])
  .concat(Object.entries(samples));

const scraps = [..."(){}[];,.=*/-\"'`#\\\n\t", "/*", "//", "\r\n", "\u{1F3AE}", "\uFEFF", "\x1b"];
const numbers = ["0", "1", "-1", "2", "1e308", "1e-320", "0x10", ".5", "(0.1)", "0.1 + 0.2"];

const replaceOne = (pattern, by) => (text, where, which) => {
  const found = [...text.matchAll(pattern)];
  if (found.length === 0) return text;
  const { 0: old, index } = found[where % found.length];
  const other = found[which % found.length][0];
  return text.slice(0, index) + by(old, other, which) + text.slice(index + old.length);
};

const mutations = [
  (text, where) => text.slice(0, where % (text.length + 1)),
  replaceOne(/\S/g, () => ""),
  replaceOne(/\b/g, (_old, _other, which) => scraps[which % scraps.length]),
  replaceOne(/\d+\.\d+/g, (_old, _other, which) => numbers[which % numbers.length]),
  replaceOne(/[a-z_]\w*/gi, (_old, other) => other),
  replaceOne(/ [-+*/]=? /g, (_old, other) => other),
  replaceOne(/.+\n/g, () => ""),
  replaceOne(/.+\n/g, (old) => old + old),
  replaceOne(/.+\n/g, (old, other) => other + old),
];

const anywhere = fc.noBias(fc.nat());
const mutation = fc.tuple(fc.constantFrom(...mutations), anywhere, anywhere);
const mutant = fc
  .tuple(fc.constantFrom(...fixtures), fc.array(mutation, { minLength: 1, maxLength: 3 }))
  .map(([[name, text], steps]) => ({
    extension: extname(name),
    text: steps.reduce((code, [mutate, where, which]) => mutate(code, where, which), text),
  }));

await Parser.init();
const parsers = {};
for (const grammar of new Set(fixtures.map(([name]) => grammarOf(name)))) {
  const language = await Language.load(readFileSync(parserFiles[`${grammar}.wasm`]));
  parsers[grammar] = new Parser().setLanguage(language);
}

/** Asks tree-sitter itself, not the reader that the command trusts. */
function parses(name, text) {
  const tree = parsers[grammarOf(name)].parse(text);
  const { hasError } = tree.rootNode;
  tree.delete();
  return !hasError;
}

test.each([1, 2, 3])("mutated code never crashes it, nor stops parsing (seed %i)", (seed) => {
  const files = Object.fromEntries(
    fc
      .sample(mutant, { seed, numRuns: 150 })
      .map(({ extension, text }, index) => [`${index}/code${extension}`, text]),
  );
  const { check, text } = project(files);
  const { status, stdout, stderr } = check("--fix");
  expect(stderr).toBe("");
  // Some of the mutants cannot be parsed.
  expect(status).toBe(2);
  expect(stdout).toMatch(/^Fixed \d\d/m);
  // A fault in the analysis would show as a skipped file, and a broken fix as a refused one.
  expect(stdout.match(/^(Skipped|Did not fix) (?!.*could not be parsed).*/gm)).toBeNull();
  for (const [name, before] of Object.entries(files)) {
    if (parses(name, before)) expect(parses(name, text(name)), text(name)).toBe(true);
  }
  expect(check("--diff").stdout).toBe("");
});
