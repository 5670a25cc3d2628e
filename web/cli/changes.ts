// What the fixes would make of each file. Nothing is written here.
import { decode, editBytes, type Finding, mergeEdits, parse } from "./analysis.js";
import { Failure, reasonOf, type Skipped } from "./failure.js";
import type { SourceFile } from "./read-files.js";

export interface Change {
  before: SourceFile;
  after: SourceFile;
  fixed: Finding[];
}

export const hasFix = (finding: Finding): boolean => finding.edits.length > 0;

function changeOf(before: SourceFile, findings: Finding[]): Change {
  const edits = mergeEdits(findings.flatMap((finding) => finding.edits));
  const bytes = Buffer.from(editBytes(before.bytes, edits));
  const text = decode(bytes);
  if (parse({ ...before, text }).errors.length > parse(before).errors.length) {
    throw new Failure("it would no longer parse");
  }
  const fixed = findings.toSorted((a, b) => a.place.at - b.place.at);
  return { before, after: { ...before, bytes, text }, fixed };
}

export function planChanges(
  sources: readonly SourceFile[],
  findings: readonly Finding[],
): { changes: Change[]; unchanged: Skipped[] } {
  const fixable = new Map(sources.map((source) => [source.path, [] as Finding[]]));
  for (const finding of findings.filter(hasFix)) fixable.get(finding.file)?.push(finding);
  const changes: Change[] = [];
  const unchanged: Skipped[] = [];
  for (const source of sources) {
    const own = fixable.get(source.path);
    try {
      if (own?.length) changes.push(changeOf(source, own));
    } catch (error) {
      unchanged.push({ file: source.path, reason: reasonOf(error) });
    }
  }
  return { changes, unchanged };
}
