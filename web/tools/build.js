import { rmSync } from "node:fs";
import { say } from "../../cpp/toolchain/shell.js";
import { bundleLibrary } from "./bundle.js";
import { writeManifest } from "./manifest.js";
import { writeNotices } from "./notices.js";
import { buildSite } from "./site.js";
import { writeTypes } from "./types.js";
import { buildWasm } from "./wasm.js";

export async function build() {
  buildWasm();
  say("building dist/");
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([bundleLibrary(), buildSite()]);
  writeTypes();
  await writeManifest();
  writeNotices();
}
