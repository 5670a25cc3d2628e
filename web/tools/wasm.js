// Compiles the C++ core to build/wasm/module.js, with its types beside it.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter } from "node:path";
import { emscriptenEnvironment } from "../../cpp/toolchain/emscripten.js";
import { once, run, say } from "../../cpp/toolchain/shell.js";

/**
 * Bytes as printable ASCII, which survives any page encoding. Unlike base64 it gives a byte the same
 * characters wherever it stands, so gzip still finds the repeats. The letters run from "(" to "~":
 * one stands for a byte below 87, and each "!" before it adds 87.
 * @param {Uint8Array} bytes
 */
const pack = (bytes) =>
  Array.from(bytes, (byte) => "!".repeat(byte / 87) + String.fromCharCode(40 + (byte % 87)))
    .join("")
    // An inline script must not hold "</" or "<!".
    .replaceAll("<", "#");

/** This runs in the module, where there may be no atob. @param {string} text @param {number} size */
function unpack(text, size) {
  const bytes = new Uint8Array(size);
  for (let i = 0, at = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === 33) bytes[at] += 87;
    else bytes[at++] += (code === 35 ? 60 : code) - 40;
  }
  return bytes;
}

function writeModule() {
  const bytes = readFileSync("build/wasm/glue.wasm");
  const binary = `unpack(${JSON.stringify(pack(bytes))}, ${bytes.length})`;
  writeFileSync(
    "build/wasm/module.js",
    `import start from "./glue.js";\n${unpack}\nexport default () => start({ wasmBinary: ${binary} });\n`,
  );
}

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
  writeModule();
}
