// The package managers that set-up can use.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { cacheDir, once, pathWith, run, SetupError, say, which } from "./shell.js";

export const conda = which("micromamba", "mamba", "conda");
export const canUseApt = process.getuid?.() === 0 && which("apt-get") !== undefined;

/**
 * Makes a cached conda-forge environment.
 * @param {string} name @param {string[]} packages @returns {string} Its bin folder.
 */
export function condaEnvironment(name, packages) {
  const prefix = join(cacheDir, name);
  once(join(prefix, ".complete"), packages.join(" "), () => {
    if (!conda) throw new SetupError("micromamba, mamba or conda is needed");
    say(`installing ${packages.join(", ")} from conda-forge into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    const source = ["--override-channels", "--channel", "conda-forge"];
    run(conda, ["create", "--yes", "--quiet", "--prefix", prefix, ...source, ...packages]);
  });
  return join(prefix, "bin");
}

/** @param {string[]} packages */
export function aptInstall(...packages) {
  say(`installing ${packages.join(", ")} with apt`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("dpkg", ["--configure", "--pending"], { env }); // finishes an interrupted install
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
}

/**
 * Sees to it that `program` is on this process's PATH.
 * @param {string} program
 * @param {{ apt: string, forge?: string }} packages Its name in Debian, and in conda-forge.
 */
export function requireProgram(program, { apt, forge }) {
  if (which(program)) return;
  if (conda && forge) process.env.PATH = pathWith(condaEnvironment(program, [forge]));
  else if (canUseApt) aptInstall(...apt.split(" "));
  else throw new SetupError(`${program} is missing. Install it (on Debian: apt install ${apt}).`);
}
