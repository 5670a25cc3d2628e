import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

/** A new folder, with only what C++ needs of the project in `source` within it. */
function folderWithHeaders(source) {
  const folder = emptyProject();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ["CMakeLists.txt", "cpp/include", "cpp/example"])
    cpSync(path, join(folder, source, path), { recursive: true });
  return folder;
}

function buildAndRun(folder, source, program) {
  run(folder, "cmake", "-S", source, "-B", "build", "-G", "Ninja");
  run(folder, "cmake", "--build", "build");
  return run(folder, `build/${program}`);
}

test.each(snippetsIn("cpp"))(
  "%s builds by the manual's CMake, and prints what it says",
  (_, code) => {
    const folder = folderWithHeaders("dampkit");
    const [[, project]] = snippetsIn("cmake");
    mkdirSync(join(folder, "game"));
    writeFileSync(join(folder, "game/CMakeLists.txt"), project);
    writeFileSync(join(folder, "game/main.cpp"), code);
    expect(buildAndRun(folder, "game", "game")).toBe(promisedOutput(code));
  },
);

test("the C++ example prints the chase at 30 and 144 fps", () => {
  const table = buildAndRun(folderWithHeaders("."), "cpp/example", "chase");
  const omega = 1.678346990017 / 0.15;
  const gapsLeft = {
    "Fixed factor": (time, fps) => 0.9 ** (time * fps),
    Decay: (time) => 0.5 ** (time / 0.15),
    Spring: (time) => (1 + omega * time) * Math.exp(-omega * time),
  };
  const rows = Object.entries(gapsLeft).flatMap(([name, left]) =>
    [30, 144].map((fps) => {
      const places = [1, 2, 3].map((sixths) => (3 - 6 * left(sixths / 6, fps)).toFixed(3));
      return `${name} ${fps} fps ${places.join(" ")}`;
    }),
  );
  expect(table.replace(/ +/g, " ").split("\n").slice(1)).toEqual(rows);
});

test.each(["add_subdirectory", "find_package"])("the C++ also builds through %s", (route) => {
  const folder = folderWithHeaders("source");
  const [[, code]] = snippetsIn("cpp");
  writeFileSync(join(folder, "main.cpp"), code);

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
});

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

test.each([
  ["smooth(v, [1, 2], 0.1, 1)", "[1, 2]", "WrongLength"],
  ["smooth(v, v, { halfLife: 0.1, maxspeed: 2 }, 1)", "maxspeed", "maxSpeed"],
  ["smooth(v, { y: 1 }, { halfLife: 0.1, maxspeed: 2 }, 1)", "maxspeed", "maxSpeed"],
])("TypeScript reports %s at %s", (call, mistake, hint) => {
  const file = join(checkout, "build/mistake.ts");
  const start = 'import { smooth } from "dampkit"; declare const v: import("three").Vector3;';
  writeFileSync(file, `${start}\n${call}`);
  const options = [
    "--ignoreConfig",
    "--strict",
    "--noEmit",
    "--skipLibCheck",
    "--module",
    "nodenext",
  ];
  const { stdout } = spawnSync(tool("tsc"), [...options, file], { encoding: "utf8" });
  expect(stdout).toContain(`(2,${call.indexOf(mistake) + 1}): error`);
  expect(stdout).toContain(hint);
});
