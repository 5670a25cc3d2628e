import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { once, run, say } from "../../cpp/toolchain/shell.js";

/** Runs `npm ci` in that folder, unless its lockfile is already installed. @param {string} folder */
export function installDependencies(folder) {
  const lockfile = readFileSync(join(folder, "package-lock.json"));
  const key = createHash("sha256").update(lockfile).digest("hex");
  once(join(folder, "node_modules/.dampkit-installed"), key, () => {
    say(`installing npm dependencies in ${resolve(folder)}`);
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"], {
      cwd: folder,
    });
  });
}

/** Runs a program from node_modules. @param {string} name @param {string[]} args */
export const runTool = (name, ...args) =>
  run(join("node_modules/.bin", name), args, { stdio: "inherit" });
