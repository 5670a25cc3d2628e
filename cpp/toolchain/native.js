// The native build, which only the tests need.
import { dirname, join } from "node:path";
import { requireBuildTools } from "./emscripten.js";
import { aptInstall, canUseApt, conda, condaEnvironment, requireProgram } from "./installers.js";
import { outputOf, run, which } from "./shell.js";

export function requireCompiler() {
  requireBuildTools();
  requireProgram("c++", { apt: "g++", forge: "cxx-compiler" });
}

/** @returns {string[]} CMake options. With no package manager, CMake downloads it. */
function provideGoogleTest() {
  if (outputOf("c++", ["-x", "c++", "-M", "-include", "gtest/gtest.h", "/dev/null"])) return [];
  if (conda) return [`-DCMAKE_PREFIX_PATH=${dirname(condaEnvironment("gtest", ["gtest=1.17"]))}`];
  if (canUseApt) aptInstall("libgtest-dev");
  return [];
}

export function configureNative() {
  requireCompiler();
  const options = ["-DDAMPKIT_TESTS=ON", ...provideGoogleTest(), "--log-level=WARNING"];
  run("cmake", ["-S", ".", "-B", "build/native", "-G", "Ninja", ...options]);
}

/** Pinned, so that every machine formats alike, and new enough to read Emscripten's headers. */
const clangVersion = 19;

/** @param {"clang-format" | "clang-tidy"} name @returns {string} The program to run. */
export function clangTool(name) {
  const versioned = `${name}-${clangVersion}`;
  if (outputOf(name, ["--version"]).includes(`version ${clangVersion}.`)) return name;
  if (conda && !which(versioned)) {
    // clang-tidy needs the built-in headers that come with clang.
    const packages = [`clang-tools=${clangVersion}`, `clang-${clangVersion}`];
    return join(condaEnvironment("clang-tools", packages), name);
  }
  requireProgram(versioned, { apt: versioned });
  return versioned;
}
