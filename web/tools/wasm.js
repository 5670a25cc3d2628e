// Compiles the C++ core to build/wasm/module.js, with its types beside it.
import { rmSync } from "node:fs";
import { delimiter } from "node:path";
import { emscriptenEnvironment } from "../../cpp/toolchain/emscripten.js";
import { once, run, say } from "../../cpp/toolchain/shell.js";

export function buildWasm() {
  const env = emscriptenEnvironment();
  const toolchain = env.PATH?.split(delimiter)[0];
  once("build/wasm/.configured", `${process.cwd()} ${toolchain}`, () => {
    say("compiling to WebAssembly; on a new machine this takes about two minutes");
    rmSync("build/wasm", { recursive: true, force: true });
    const configure = ["cmake", "-S", ".", "-B", "build/wasm", "-G", "Ninja"];
    run("emcmake", [...configure, "--log-level=WARNING"], { env });
  });
  run("cmake", ["--build", "build/wasm"], { env });
}
