// Which files a run checks, and which it leaves out.
import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Grammar, grammarOf } from "./analysis.js";
import { excluder } from "./exclude.js";
import { Failure, reasonOf, type Skipped } from "./failure.js";
import { isGeneratedFile, isGeneratedFolder } from "./generated.js";
import { type Gitignores, gitignoresAbove, gitignoresInside, isIgnored } from "./gitignore.js";
import { isManifest, manifestsAbove } from "./manifests.js";
import { isOthersFile, isOthersFolder } from "./others-code.js";
import type { LeftOut } from "./outcome.js";
import { isWithin, nameOf } from "./paths.js";

export interface FoundFile {
  /** As it is printed. */
  path: string;
  /** Absolute, with symbolic links followed. */
  realPath: string;
  grammar: Grammar;
}

export interface Search {
  /** Each real file once, in the order of their names. */
  found: FoundFile[];
  /** Paths at which there may be one. */
  manifests: string[];
  leftOut: LeftOut[];
  skipped: Skipped[];
}

interface Entry {
  path: string;
  realPath: string;
  isFolder: boolean;
  /** The folder on the command line that led here. */
  named: string;
  /** Set for all that lies in a folder which is left out, as its files are still counted. */
  leftOut?: LeftOut | undefined;
}

function namedEntry(typed: string): Entry {
  try {
    const isFolder = statSync(typed).isDirectory();
    const path = resolve(typed);
    const named = isFolder ? path : dirname(path);
    return { path, realPath: realpathSync.native(path), isFolder, named };
  } catch (error) {
    throw new Failure(`${typed}: ${reasonOf(error)}`);
  }
}

function holdsFiles(child: Dirent, path: string): boolean {
  try {
    return (child.isSymbolicLink() ? statSync(path) : child).isDirectory();
  } catch {
    return false; // a broken link, which is reported later if its name is a source file's
  }
}

/** Throws if one of the paths is not there. */
export function findFiles(paths: readonly string[], excludes: readonly string[] = []): Search {
  const roots = paths.map(namedEntry);
  const isExcluded = excluder(excludes);
  // By real path, as the paths given may overlap.
  const found = new Map<string, FoundFile>();
  const leftOut = new Map<string, LeftOut>();
  const skipped = new Map<string, Skipped>();
  const manifests = new Set(roots.flatMap(({ path }) => manifestsAbove(path)));

  function whyLeftOut({ path, isFolder, named }: Entry, isOthers: boolean): LeftOut | undefined {
    if (isExcluded(path, isFolder, named)) return { place: nameOf(path), cause: "excluded" };
    return isOthers ? { place: nameOf(path), cause: "others" } : undefined;
  }

  function addFile(file: Entry): void {
    const { path, realPath } = file;
    const grammar = grammarOf(path);
    if (file.leftOut) leftOut.set(realPath, file.leftOut);
    else if (!grammar) throw new Failure("not in a language that dampkit reads");
    else if (!found.has(realPath)) found.set(realPath, { path: nameOf(path), realPath, grammar });
  }

  /** It is never followed. What it leads to within the paths given is met under its own name. */
  function addLink(link: Entry): void {
    const target = realpathSync.native(link.path);
    if (roots.some(({ realPath }) => isWithin(target, realPath))) return;
    leftOut.set(link.realPath, link.leftOut ?? { place: nameOf(link.path), cause: "link" });
  }

  function addFolder(folder: Entry, outer: Gitignores): void {
    const children = readdirSync(folder.path, { withFileTypes: true });
    const names = children.map(({ name }) => name);
    const gitignores = gitignoresInside(folder.path, names.includes(".git") ? [] : outer);
    for (const child of children) {
      const { name } = child;
      const path = join(folder.path, name);
      if (isManifest(name) && !folder.leftOut) manifests.add(path);
      const isFolder = holdsFiles(child, path);
      if (!isFolder && !grammarOf(name)) continue;
      if (isFolder ? isGeneratedFolder(name, names) : isGeneratedFile(name)) continue;
      if (isIgnored(path, isFolder, gitignores)) continue;

      const entry = { ...folder, path, realPath: join(folder.realPath, name), isFolder };
      const isOthers = isFolder
        ? isOthersFolder(basename(folder.path), name, names)
        : isOthersFile(name, () => statSync(entry.realPath, { throwIfNoEntry: false })?.size ?? 0);
      entry.leftOut ??= whyLeftOut(entry, isOthers);
      add(entry, gitignores, child.isSymbolicLink());
    }
  }

  function add(entry: Entry, gitignores: Gitignores, isLink = false): void {
    try {
      if (isLink) addLink(entry);
      else if (entry.isFolder) addFolder(entry, gitignores);
      else addFile(entry);
    } catch (error) {
      if (entry.leftOut) return; // it was not going to be checked
      skipped.set(entry.realPath, { file: nameOf(entry.path), reason: reasonOf(error) });
    }
  }

  for (const root of roots) {
    const gitignores = root.isFolder ? gitignoresAbove(root.path) : [];
    add({ ...root, leftOut: whyLeftOut(root, false) }, gitignores);
  }
  const wasNamed = (realPath: string) => found.has(realPath);
  return {
    found: [...found.values()].sort((a, b) => (a.path < b.path ? -1 : 1)),
    manifests: [...manifests],
    leftOut: [...leftOut].flatMap(([realPath, why]) => (wasNamed(realPath) ? [] : [why])),
    skipped: [...skipped.values()],
  };
}
