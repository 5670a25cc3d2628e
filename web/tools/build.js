import { rmSync } from "node:fs";
import { say } from "../../cpp/toolchain/shell.js";
import { bundleLibrary } from "./bundle.js";
import { writeManifest, writeNotices, writeTypes } from "./metadata.js";
import { buildSite } from "./site.js";
import { buildWasm } from "./wasm.js";

export async function build() {
  buildWasm();
  say("building dist/");
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([bundleLibrary(), buildSite()]);
  writeTypes();
  writeManifest();
  writeNotices();
}
