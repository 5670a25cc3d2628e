import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { wasmClangFlags } from "../../cpp/toolchain/emscripten.js";
import { requireProgram } from "../../cpp/toolchain/installers.js";
import {
  bothCompilers,
  clangTool,
  configureNative,
  requireCompiler,
  strictFlags,
} from "../../cpp/toolchain/native.js";
import { run, SetupError, say, which } from "../../cpp/toolchain/shell.js";
import { requireChromium } from "./browsers.js";
import { runTool } from "./dependencies.js";
import { freshReference, referencePath } from "./reference.js";
import { runTogether } from "./run-together.js";

/** @param {string} folder @param {RegExp} pattern */
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));

/** @param {string[]} args */
function clangFormat(...args) {
  run(clangTool("clang-format"), [
    ...args,
    ...filesIn("cpp", /\.[ch]pp$/),
    ...filesIn("tests/cpp", /\.[ch]pp$/),
    "tests/bench/steps.cpp",
  ]);
}

const playwrightTest = ["test", "--config", "web/tools/playwright.config.js"];

/** @param {string} folder */
const vitest = (folder) =>
  runTool(
    "vitest",
    "run",
    "--dir",
    folder,
    "--exclude=**/*.spec.js",
    "--testTimeout=120000",
    "--maxWorkers=100%",
  );

/** @type {Record<string, () => void | Promise<void>>} */
const checks = {
  async lint() {
    runTool("biome", "ci", "--error-on-warnings");
    runTool("tsc");
    clangFormat("--dry-run", "--Werror");
    configureNative();
    const tidy = clangTool("clang-tidy");
    const programs = ["tests/bench/steps.cpp", "cpp/example/chase.cpp"];
    const native = [...filesIn("tests/cpp", /\.cpp$/), ...programs];
    await runTogether([
      ...native.map((file) => [tidy, "--quiet", "-p", "build/native", file]),
      ...filesIn("cpp/wasm", /\.cpp$/).map((file) => [
        tidy,
        "--quiet",
        file,
        "--",
        ...wasmClangFlags(),
      ]),
    ]);
  },
  async cpp() {
    configureNative();
    run("cmake", ["--build", "build/native"]);
    run("ctest", ["--test-dir", "build/native", "--output-on-failure"], { stdio: "inherit" });
    const strict = [...strictFlags, "-c", "tests/cpp/strict_build.cpp", "-o"];
    await runTogether(bothCompilers().map((name) => [name, ...strict, `build/native/${name}.o`]));
  },
  core: () => vitest("tests/core"),
  analysis: () => vitest("tests/analysis"),
  cli: () => vitest("tests/cli"),
  figures: () => vitest("tests/figures"),
  browser() {
    requireCompiler();
    requireChromium();
    runTool("playwright", ...playwrightTest, "--project=browser");
  },
  package() {
    requireCompiler();
    vitest("tests/package");
  },
};

/** @param {string[]} names All of them if empty. */
export async function runChecks(names) {
  for (const name of names.length ? names : Object.keys(checks)) {
    if (!Object.hasOwn(checks, name)) {
      throw new SetupError(
        `no check is called ${name}; there are ${Object.keys(checks).join(", ")}`,
      );
    }
    say(`checking: ${name}`);
    await checks[name]();
  }
}

/** @param {string[]} args For Playwright. */
export function runHostChecks(args) {
  run(process.execPath, ["tests/package/install-hosts.js"]);
  requireChromium();
  if (!which("firefox")) requireProgram("firefox-esr", { apt: "firefox-esr" });
  requireProgram("WebKitWebDriver", { apt: "webkit2gtk-driver" });
  requireProgram("pdftoppm", { apt: "poppler-utils" });
  requireProgram("mcs", { apt: "mono-mcs" });
  requireProgram("rustc", { apt: "rustc" });
  requireProgram("godot3-server", { apt: "godot3-server" });
  requireProgram("xvfb-run", { apt: "xvfb xauth libgl1-mesa-dri libegl1" });
  const command = ["node_modules/.bin/playwright", ...playwrightTest, "--project=hosts", ...args];
  run("xvfb-run", ["--auto-servernum", ...command], { stdio: "inherit" });
}

/** @param {string[]} args Files in tests/bench, all if empty. What follows `check` is for it. */
export function runBenchmarks(args) {
  const names = args.slice(0, args.indexOf("check") + 1 || args.length);
  for (const name of names.length ? names : ["accuracy", "library", "cpp", "figures", "check"]) {
    if (name === "figures" || name === "library") requireChromium();
    const rest = name === "check" ? args.slice(names.length) : [];
    run(process.execPath, [`tests/bench/${name}.js`, ...rest], { stdio: "inherit" });
  }
}

export async function format() {
  writeFileSync(referencePath, await freshReference());
  clangFormat("-i");
  runTool("biome", "check", "--write");
}
