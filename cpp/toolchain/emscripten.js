// Finds or installs the pinned Emscripten.
import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { conda, condaEnvironment, requireProgram } from "./installers.js";
import { cacheDir, once, outputOf, pathWith, run, say, which } from "./shell.js";

// conda-forge's 4.0.9 comes with a Binaryen that is too old to link an optimised build.
export const version = "3.1.58";

/** @returns {string[]} The folders that put emcc, cmake and ninja on PATH. */
function findToolchain() {
  const installed = which("emcc");
  const isPinned = installed && outputOf(installed, ["--version"]).includes(` ${version}`);
  if (!isPinned && conda) {
    const packages = [`emscripten=${version}`, "cmake", "ninja"];
    return [condaEnvironment(`emscripten-${version}`, packages)];
  }
  requireBuildTools();
  return isPinned ? [dirname(installed)] : installEmsdk();
}

function installEmsdk() {
  const emsdk = join(cacheDir, `emsdk-${version}`);
  once(join(emsdk, ".complete"), version, () => {
    say(`installing Emscripten ${version} with emsdk into ${emsdk}`);
    requireProgram("git", { apt: "git" });
    requireProgram("python3", { apt: "python3" });
    if (!existsSync(join(emsdk, "emsdk"))) {
      rmSync(emsdk, { recursive: true, force: true });
      run("git", ["clone", "--depth=1", "https://github.com/emscripten-core/emsdk.git", emsdk]);
    }
    run(join(emsdk, "emsdk"), ["install", version]);
    run(join(emsdk, "emsdk"), ["activate", version]);
  });
  return [join(emsdk, "upstream", "emscripten")];
}

export function requireBuildTools() {
  requireProgram("cmake", { apt: "cmake", forge: "cmake" });
  requireProgram("ninja", { apt: "ninja-build", forge: "ninja" });
}

/**
 * The environment to compile in. It may bring its own Node and clang, so nothing else runs in it.
 * @returns {NodeJS.ProcessEnv}
 */
export function emscriptenEnvironment() {
  const folders = findToolchain();
  return { ...process.env, PATH: pathWith(...folders) };
}

/** How a plain clang, such as clang-tidy's, can read the code in cpp/wasm. */
export function wasmClangFlags() {
  const cache = outputOf("em-config", ["CACHE"], emscriptenEnvironment()).trim();
  const include = join(cache, "sysroot", "include");
  const headers = [join(include, "c++", "v1"), join(include, "compat")].map(
    (dir) => `-isystem${dir}`,
  );
  const target = [
    "--target=wasm32-unknown-emscripten",
    "-msimd128",
    `--sysroot=${dirname(include)}`,
  ];
  return ["-std=c++20", "-Icpp/include", ...target, ...headers];
}
