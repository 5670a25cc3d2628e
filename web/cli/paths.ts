import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";

/** A path as it is printed: from that folder, with `/` on every system. */
export const nameOf = (path: string, from = process.cwd()): string =>
  relative(from, path).replaceAll(sep, "/") || ".";

/** A folder is within itself. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The top folder of the Git repository that holds this folder, if one does. */
export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}
