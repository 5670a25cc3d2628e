import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { once, run, say } from "../../cpp/toolchain/shell.js";

/**
 * Through Node if it can be, as on Windows `npm` is a batch file.
 * @param {string} cwd @param {string[]} args
 */
export function npm(cwd, ...args) {
  const { npm_execpath: caller = "" } = process.env;
  if (caller.endsWith("npm-cli.js")) run(process.execPath, [caller, ...args], { cwd });
  else run("npm", args, { cwd, shell: process.platform === "win32" });
}

/**
 * Runs `npm ci` in that folder, unless its lockfile is installed for this Node and platform, by which
 * npm chooses the native packages.
 * @param {string} folder
 */
export function installDependencies(folder) {
  const lockfile = readFileSync(join(folder, "package-lock.json"));
  const hash = createHash("sha256").update(lockfile).digest("hex");
  const key = [hash, process.version, process.platform, process.arch].join(" ");
  once(join(folder, "node_modules/.dampkit-installed"), key, () => {
    say(`installing npm dependencies in ${resolve(folder)}`);
    // The npm that called us passes down its settings, as from `npm pack --dry-run`.
    const settings = ["--include=dev", "--no-dry-run", "--no-global"];
    npm(folder, "ci", "--ignore-scripts", "--no-audit", "--no-fund", ...settings);
  });
}

/** The packages whose program has another name. @type {Record<string, string>} */
const packageOf = { tsc: "typescript", biome: "@biomejs/biome", playwright: "@playwright/test" };

/**
 * Runs a program from node_modules, through Node, as Windows cannot start a script by itself.
 * @param {string} name @param {string[]} args
 */
export function runTool(name, ...args) {
  const folder = join("node_modules", packageOf[name] ?? name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[name]), ...args], { stdio: "inherit" });
}
