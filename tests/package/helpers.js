import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const checkout = process.cwd();
export const tool = (name) => join(checkout, "node_modules/.bin", name);

/** Returns what the command printed. If it fails, the error holds all of its output. */
export function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  } catch ({ message, stdout }) {
    throw new Error(`${message}\n${stdout}`);
  }
}

export const runModule = (cwd, code) =>
  run(cwd, process.execPath, "--input-type=module", "-e", code);

/** An empty npm project, outside the checkout. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), "dampkit-"));
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

/** Packs what is already built. Returns the tarball's path. */
export const pack = (folder) =>
  join(
    folder,
    run(checkout, "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder),
  );
