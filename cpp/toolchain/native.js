// The native build, which only the tests need.
import { dirname, join } from "node:path";
import { requireBuildTools } from "./cmake.js";
import { aptInstall, condaEnvironment, firstThatWorks, requireProgram } from "./installers.js";
import { outputOf, run, which } from "./shell.js";

/** @param {string} header */
const compilerFinds = (header) =>
  outputOf("c++", ["-std=c++20", "-x", "c++", "-M", "-include", header, "/dev/null"]) !== "";

export function requireCompiler() {
  requireBuildTools();
  const need = { name: "A C++20 compiler", isMet: () => compilerFinds("numbers") };
  requireProgram("c++", { apt: "g++", forge: "cxx-compiler" }, need);
}

export function bothCompilers() {
  requireProgram("g++", { apt: "g++", forge: "gxx" });
  requireProgram("clang++", { apt: "clang", forge: "clangxx" });
  return ["g++", "clang++"];
}

const warnings = ["all", "extra", "pedantic", "conversion", "double-promotion", "shadow", "error"];
/** As a game's release build would have them, with every warning an error. */
export const strictFlags = [
  "-std=c++20",
  "-O2",
  "-Icpp/include",
  ...warnings.map((name) => `-W${name}`),
];

const testLibraries = [
  { name: "gtest", header: "gtest/gtest.h", forge: "gtest=1.17", apt: "libgtest-dev" },
  { name: "glm", header: "glm/glm.hpp", forge: "glm=1.0", apt: "libglm-dev" },
];

/** @param {(typeof testLibraries)[0]} library @returns {string[]} Where else CMake must look. */
function provide({ name, header, forge, apt }) {
  const fromForge = () => {
    const folder = condaEnvironment(name, [forge]);
    return folder ? [dirname(folder)] : undefined;
  };
  return firstThatWorks(
    [() => (compilerFinds(header) ? [] : undefined), fromForge, () => aptInstall(apt) && []],
    `${name} is missing. Install it (on Debian: apt install ${apt}).`,
  );
}

export function configureNative() {
  requireCompiler();
  const prefixes = testLibraries.flatMap(provide).join(";");
  const options = ["-DDAMPKIT_TESTS=ON", `-DCMAKE_PREFIX_PATH=${prefixes}`, "--log-level=WARNING"];
  run("cmake", ["-S", ".", "-B", "build/native", "-G", "Ninja", ...options]);
}

/** Pinned, so that every machine formats alike, and new enough to read Emscripten's headers. */
const clangVersion = 19;

/** @param {"clang-format" | "clang-tidy"} name @returns {string} The program to run. */
export function clangTool(name) {
  const versioned = `${name}-${clangVersion}`;
  const isPinned = () => outputOf(name, ["--version"]).includes(`version ${clangVersion}.`);
  const fromForge = () => {
    // clang-tidy needs the built-in headers that come with clang.
    const packages = [`clang-tools=${clangVersion}`, `clang-${clangVersion}`];
    const folder = condaEnvironment("clang-tools", packages);
    return folder && join(folder, name);
  };
  return firstThatWorks(
    [
      () => (isPinned() ? name : which(versioned)),
      fromForge,
      () => aptInstall(versioned) && versioned,
    ],
    `${name} ${clangVersion} is not on PATH. Install it (on Debian: apt install ${versioned}).`,
  );
}
