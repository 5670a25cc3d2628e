import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as kit from "dampkit";
import { expect, onTestFinished, test } from "vitest";
import { figureNames } from "../../web/tools/figures.js";
import { freshReference, referencePath } from "../../web/tools/reference.js";
import { checkout, emptyProject, run, runModule, tool } from "./helpers.js";
import { promisedOutput, snippetsIn } from "./snippets.js";

test.each(snippetsIn("js"))("%s runs and prints what it says", (_, code) => {
  expect(runModule(checkout, code)).toBe(promisedOutput(code));
});

test.each(["add_subdirectory", "FetchContent", "find_package"])(
  "the C++ snippet builds through %s",
  (route) => {
    const folder = emptyProject();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [[, code], ...others] = snippetsIn("cpp");
    expect(others).toEqual([]);
    writeFileSync(join(folder, "main.cpp"), code);
    for (const path of ["CMakeLists.txt", "cpp/include"])
      cpSync(path, join(folder, "source", path), { recursive: true });

    const cmake = (...args) => run(folder, "cmake", ...args);
    if (route === "find_package") {
      cmake("-S", "source", "-B", "library", "-G", "Ninja");
      cmake("--install", "library", "--prefix", "prefix");
      rmSync(join(folder, "source"), { recursive: true });
    }
    const settings = {
      ROUTE: route,
      DAMPKIT: `${folder}/source`,
      MAIN: `${folder}/main.cpp`,
      CMAKE_PREFIX_PATH: `${folder}/prefix`,
    };
    const options = Object.entries(settings).map(([name, value]) => `-D${name}=${value}`);
    cmake("-S", join(checkout, "tests/package/cmake"), "-B", "build", "-G", "Ninja", ...options);
    cmake("--build", "build");
    expect(run(folder, "build/game")).toBe(promisedOutput(code));
  },
);

test("the library's manual names every export", () => {
  const api = readFileSync("docs/api.md", "utf8");
  for (const name of Object.keys(kit)) expect(api).toMatch(new RegExp(`\`(new )?${name}\\(`));
});

test("the element reference is up to date; `npm run format` rewrites it", async () => {
  const reference = readFileSync(referencePath, "utf8");
  for (const name of figureNames) expect(reference).toContain(`<!-- table of damp-${name} -->`);
  const unpadded = (text) => text.replace(/([ -])\1+/g, "$1");
  expect(unpadded(reference)).toBe(unpadded(await freshReference()));
});

test("the types take what three.js users pass, and refuse what would throw", () => {
  const options = [
    "--ignoreConfig",
    "--strict",
    "--noEmit",
    "--skipLibCheck",
    "--module",
    "nodenext",
  ];
  expect(run(checkout, tool("tsc"), ...options, "tests/package/three-usage.ts")).toBe("");
});
