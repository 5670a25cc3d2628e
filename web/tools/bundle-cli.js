// The `dampkit` command: one script, with the parsers beside it.
import { chmodSync } from "node:fs";
import { build } from "rolldown";
import { coreFrom, credit, readable } from "./bundle.js";

/** @param {string} wasmFolder Holds the compiled module to build with. */
export async function bundleCli(wasmFolder) {
  await build({
    input: "web/cli/main.ts",
    platform: "node",
    tsconfig: false,
    checks: { eval: false }, // tree-sitter's loader has one, for a feature that no grammar uses
    resolve: coreFrom(wasmFolder),
    transform: { target: "node20.19" },
    output: {
      file: "dist/cli.js",
      codeSplitting: false,
      ...readable, // as it may rewrite somebody's source
      comments: false,
      postBanner: `#!/usr/bin/env node\n${credit("NOTICES.txt")}`,
    },
  });
  chmodSync("dist/cli.js", 0o755);
}
