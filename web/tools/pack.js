// The tarball to hand out. npm 12 warns of a `prepare` script, which only a git install needs.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { copy, remove } from "../../cpp/toolchain/shell.js";
import { npm } from "./dependencies.js";

/** Packs what is built, from a copy with no scripts. @param {string} folder @returns {string} Its path. */
export function pack(folder) {
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  const staged = mkdtempSync(join(tmpdir(), "dampkit-"));
  try {
    for (const path of [...manifest.files, "README.md", "LICENSE"]) copy(path, join(staged, path));
    writeFileSync(join(staged, "package.json"), JSON.stringify(manifest, null, 2));
    npm(staged, "pack", "--silent");
    const name = `${manifest.name}-${manifest.version}.tgz`;
    copy(join(staged, name), join(folder, name));
    return resolve(folder, name);
  } finally {
    remove(staged);
  }
}
