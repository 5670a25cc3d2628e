// The licences of what the package bundles.
import { readFileSync, writeFileSync } from "node:fs";
import { parserLicences } from "./grammars.js";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** @param {string} wasmFolder */
export function writeNotices(wasmFolder) {
  const notices = [
    ["dampkit", "LICENSE"],
    ["three.js (in dampkit.js, lazy/ and the examples)", "node_modules/three/LICENSE"],
    ["Lit", "node_modules/lit/LICENSE"],
    ["The runtime of the WebAssembly module", `${wasmFolder}/NOTICES.txt`],
    ["commander (in cli.js)", "node_modules/commander/LICENSE"],
    ["ignore (in cli.js)", "node_modules/ignore/LICENSE-MIT"],
    ["picocolors (in cli.js)", "node_modules/picocolors/LICENSE"],
    ["diff (in cli.js)", "node_modules/diff/LICENSE"],
    ...parserLicences,
  ];
  const sections = notices.map(
    ([name, path]) => `${name}\n${"=".repeat(name.length)}\n\n${read(path)}`,
  );
  writeFileSync("dist/NOTICES.txt", sections.join("\n\n"));
}
