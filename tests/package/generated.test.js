import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { version } from "../../cpp/toolchain/emscripten.js";
import { pathWith } from "../../cpp/toolchain/shell.js";
import { checkout, copyOfSources, emptyProject, runModule, writePrograms } from "./helpers.js";

let clone;
let bin;
const read = (path) => readFileSync(join(clone, path), "utf8");
const append = (path, text) => appendFileSync(join(clone, path), text);
const ask = `import { isGeneratedFresh } from "./web/tools/generated.js";
  console.log(String(isGeneratedFresh()))`;
const isFresh = () => JSON.parse(runModule(clone, ask));

beforeEach(() => {
  [clone, bin] = [copyOfSources(), emptyProject()];
});
afterEach(() => {
  for (const folder of [clone, bin]) rmSync(folder, { recursive: true });
});

const mark = "byAnotherCompiler";

/** Runs an npm script with a compiler whose module works, but is not the committed one's bytes. */
function npmRun(...args) {
  cpSync("build/wasm", join(bin, "wasm"), { recursive: true });
  appendFileSync(join(bin, "wasm/glue.js"), `\nglobalThis.${mark} = true;\n`);
  writePrograms(bin, {
    emcc: `echo ${version}`,
    emcmake: "",
    ninja: "",
    npm: "exit 1", // a real one could empty the checkout's node_modules, through the link
    cmake: `[ $1 = --version ] && echo 3.24 || cp -R "${bin}/wasm" build`,
  });
  symlinkSync(join(checkout, "node_modules"), join(clone, "node_modules"));
  const env = { ...process.env, PATH: pathWith(bin), npm_execpath: "" };
  const options = { cwd: clone, env, encoding: "utf8" };
  return spawnSync(process.execPath, ["web/tools/main.js", ...args], options);
}

test.each([
  "CMakeLists.txt",
  "cpp/include/dampkit/decay.hpp",
  "cpp/include/dampkit/steps/new.hpp",
  "cpp/wasm/CMakeLists.txt",
  "cpp/wasm/bindings.cpp",
  "cpp/wasm/unused_embind.js",
  "web/tools/wasm-text.js",
  "web/core/generated/module.js",
])("a change to %s makes the committed module stale", (path) => {
  append(path, "\n");
  expect(isFresh()).toBe(false);
});

test("Windows line endings and stray files do not", () => {
  for (const path of ["CMakeLists.txt", "web/core/generated/stamp.txt"]) {
    writeFileSync(join(clone, path), read(path).replaceAll("\n", "\r\n"));
  }
  append("cpp/wasm/.DS_Store", "x");
  expect(isFresh()).toBe(true);
});

test("`npm run build` compiles and rewrites a stale module", () => {
  append("cpp/wasm/bindings.cpp", "\n");
  expect(npmRun("build").status).toBe(0);
  expect(isFresh()).toBe(true);
  expect(read("web/core/generated/glue.js")).toContain(mark);
  expect(read("dist/dampkit.js")).toContain(mark);
});

test("`npm test` fails on a stale module, and leaves it so", () => {
  append("cpp/wasm/bindings.cpp", "\n");
  const { status, stderr } = npmRun("test", "none");
  expect([status, stderr]).toEqual([1, expect.stringContaining("is stale")]);
  expect(isFresh()).toBe(false);
});

test("`npm test` does not compile for a part that has no need", () => {
  expect(npmRun("test", "none").stderr).toContain("no check is called none");
  expect(read("dist/dampkit.js").includes(mark)).toBe(false);
});

test("`npm test` builds with what it compiled, whatever its bytes", () => {
  expect(npmRun("test", "none", "core").stderr).toContain("no check is called none");
  expect(read("dist/dampkit.js")).toContain(mark);
  expect(read("web/core/generated/glue.js")).not.toContain(mark);
});
