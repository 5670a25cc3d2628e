// Compiles the C++ core to build/wasm/module.js, with its types beside it.
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter } from "node:path";
import { emscriptenEnvironment } from "../../cpp/toolchain/emscripten.js";
import { once, remove, run, say } from "../../cpp/toolchain/shell.js";
import { moduleText } from "./wasm-text.js";

export const compiledFolder = "build/wasm";

export function compileWasm() {
  const env = emscriptenEnvironment();
  const toolchain = env.PATH?.split(delimiter)[0];
  once(`${compiledFolder}/.configured`, `${process.cwd()} ${toolchain}`, () => {
    say("compiling to WebAssembly; on a new machine this takes about two minutes");
    remove(compiledFolder);
    const configure = ["cmake", "-S", ".", "-B", compiledFolder, "-G", "Ninja"];
    run("emcmake", [...configure, "--log-level=WARNING"], { env });
  });
  run("cmake", ["--build", compiledFolder], { env });
  const bytes = readFileSync(`${compiledFolder}/glue.wasm`);
  writeFileSync(`${compiledFolder}/module.js`, moduleText(bytes));
}
