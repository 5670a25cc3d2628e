// The package managers that set-up can use.
import { join } from "node:path";
import { cacheDir, once, pathWith, remove, run, SetupError, say, which } from "./shell.js";

/**
 * Tries each route in turn. One that is closed answers undefined; one that fails is reported.
 * @template T
 * @param {(() => T | undefined)[]} routes @param {string} advice For when none works.
 * @returns {T}
 */
export function firstThatWorks(routes, advice) {
  for (const route of routes) {
    try {
      const result = route();
      if (result !== undefined) return result;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      say(error.message);
    }
  }
  throw new SetupError(advice);
}

/**
 * Makes a cached conda-forge environment.
 * @param {string} name @param {string[]} packages
 * @returns {string | undefined} Its bin folder, unless there is no conda to make it.
 */
export function condaEnvironment(name, packages) {
  const conda = which("micromamba", "mamba", "conda");
  if (!conda) return undefined;
  const prefix = join(cacheDir, name);
  once(join(prefix, ".complete"), packages.join(" "), () => {
    say(`installing ${packages.join(", ")} from conda-forge into ${prefix}`);
    remove(prefix);
    const source = ["--override-channels", "--channel", "conda-forge"];
    run(conda, ["create", "--yes", "--quiet", "--prefix", prefix, ...source, ...packages]);
  });
  return join(prefix, "bin");
}

/** @param {string[]} packages @returns {true | undefined} Undefined without apt, or without root. */
export function aptInstall(...packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return undefined;
  say(`installing ${packages.join(", ")} with apt`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("dpkg", ["--configure", "--pending"], { env }); // finishes an interrupted install
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
  return true;
}

/**
 * Sees to it that `program` is on this process's PATH.
 * @param {string} program
 * @param {{ apt: string, forge?: string }} packages Its name in Debian, and in conda-forge.
 * @param {{ name: string, isMet: () => boolean }} [need] If not just any version will do.
 */
export function requireProgram(program, { apt, forge }, need) {
  const onPath = () => (!need || need.isMet() ? which(program) : undefined);
  const fromForge = () => {
    const folder = forge && condaEnvironment(program, [forge]);
    if (!folder) return undefined;
    process.env.PATH = pathWith(folder);
    return onPath();
  };
  firstThatWorks(
    [onPath, fromForge, () => aptInstall(...apt.split(" ")) && onPath()],
    `${need?.name ?? program} is not on PATH. Install it (on Debian: apt install ${apt}).`,
  );
}
