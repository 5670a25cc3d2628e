// Running other programs. Set-up starts before `npm ci`, so this folder imports only Node itself.
import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";

/** A failure that the message alone explains. */
export class SetupError extends Error {}

/** Downloads live outside the checkout, so that clones share them. */
export const cacheDir =
  process.env.DAMPKIT_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "dampkit");

/** Goes to stderr, because `npm pack --json` shares stdout with the build. @param {string} text */
export const say = (text) => console.error(`dampkit: ${text}`);

/** @param {...string} names @returns {string | undefined} The first of them that is on PATH. */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @param {string} folder @returns {string} PATH, with that in front. */
export const pathWith = (folder) => `${folder}${delimiter}${process.env.PATH}`;

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) {
    const command = [program, ...args].join(" ").slice(0, 200);
    throw new SetupError(`\`${command}\` failed${error ? `: ${error.message}` : ""}`);
  }
}

/**
 * @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env]
 * @returns {string} Empty if it fails.
 */
export function outputOf(program, args, env) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", env });
  return status === 0 ? stdout : "";
}

// Node's own recursive copy and removal fail on Windows under a non-ASCII path, from 23 to 24.13.

/** Copies a file or a folder, and makes the folders above it. @param {string} from @param {string} to */
export function copy(from, to) {
  if (lstatSync(from).isDirectory()) {
    for (const name of readdirSync(from)) copy(join(from, name), join(to, name));
  } else {
    mkdirSync(dirname(to), { recursive: true });
    copyFileSync(from, to);
  }
}

/** Like `rm -rf`. @param {string} path */
export function remove(path) {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    for (const name of readdirSync(path)) remove(join(path, name));
    rmdirSync(path);
  } else if (stats) unlinkSync(path);
}

/**
 * Does `work` unless `stamp` shows it done for this `key`. The stamp is cleared first and written
 * last, so interrupted work is done again.
 * @param {string} stamp @param {string} key @param {() => void} work
 */
export function once(stamp, key, work) {
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === key) return;
  if (existsSync(stamp)) writeFileSync(stamp, "");
  work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, key);
}
