// The committed copy of the compiled module, with which a build needs only Node.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { version } from "../../cpp/toolchain/emscripten.js";

export const generatedFolder = "web/core/generated";
const stampPath = `${generatedFolder}/stamp.txt`;
const outputs = ["glue.js", "module.js", "module.d.ts", "NOTICES.txt"];
const header = "// @generated from cpp/ by `npm run build`. Do not edit.\n";

/** Git may check text out with either line ending. @param {string} path */
const read = (path) => (existsSync(path) ? readFileSync(path, "utf8").replaceAll("\r", "") : "");

/** @param {string} folder */
const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.([ch](pp)?|js|txt|cmake)$/.test(file))
    .map((file) => `${folder}/${file.replaceAll(sep, "/")}`);

/** @param {string[]} paths */
const hashOf = (paths) =>
  createHash("sha256")
    .update(JSON.stringify(paths.toSorted().map((path) => [path, read(path)])))
    .digest("hex");

/** The outputs are in it only to show an edit or a bad merge. Nothing compares two compiles. */
function stamp() {
  const sources = ["cpp/include", "cpp/wasm"].flatMap(sourcesIn);
  const inputs = hashOf(["CMakeLists.txt", "web/tools/wasm-text.js", ...sources]);
  const written = hashOf(outputs.map((file) => `${generatedFolder}/${file}`));
  return `emscripten ${version}\ninputs ${inputs}\noutputs ${written}\n`;
}

export const isGeneratedFresh = () => read(stampPath) === stamp();

/** @param {string} compiledFolder */
export function writeGenerated(compiledFolder) {
  mkdirSync(generatedFolder, { recursive: true });
  for (const file of outputs) {
    const text = readFileSync(`${compiledFolder}/${file}`, "utf8");
    writeFileSync(`${generatedFolder}/${file}`, file.endsWith(".txt") ? text : header + text);
  }
  writeFileSync(stampPath, stamp());
}
