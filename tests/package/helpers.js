import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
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

/** What a clone would hold if all were committed. */
export function copyOfSources(copy = emptyProject()) {
  const untracked = /^(\.git|build|dist|node_modules)$/;
  cpSync(".", copy, { recursive: true, filter: (path) => !untracked.test(path) });
  return copy;
}

/** Writes shell scripts, by name, that stand in for programs. */
export function writePrograms(folder, scripts) {
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
}
