// What goes into the analysis, and what comes out.
import type { LanguageName, Place, Read } from "./syntax.js";

export interface Source {
  /** With `/` between folders. */
  path: string;
  text: string;
  language: LanguageName;
  /** Called only if the file turns out to matter. */
  read: Read;
}

export interface Options {
  /** The frame rate at which the game feels right. By default the project's cap, or else 60. */
  tunedAt?: number;
  /** Told how many of the sources are done. */
  onProgress?: (done: number) => void;
}

export type Kind = "factor" | "scaled" | "step" | "euler" | "misuse";

/** From the worst. `ok` is a site that is fine. */
export const severities = ["error", "warning", "unsure", "ok"] as const;
export type Severity = (typeof severities)[number];

/** Puts `text` in the place of a stretch of the source, which may be empty. */
export interface Edit extends Place {
  text: string;
}

export interface Finding {
  file: string;
  /** From 1. Columns count UTF-16 units, as editors and SARIF do. */
  line: number;
  column: number;
  /** Null for a site that is fine. */
  kind: Kind | null;
  severity: Severity;
  halfLife: number | null;
  drift: number | null;
  message: string;
  /** The statement's new text. */
  fix: string | null;
  /** The statement. */
  place: Place;
  /** What the fix changes. Findings may share an edit, such as a new parameter. */
  edits: Edit[];
}

export interface Report {
  /** The worst first. */
  findings: Finding[];
  /** What is said once about the whole project, such as that it caps its frame rate. */
  notes: string[];
  skipped: { file: string; reason: string }[];
  tunedAt: number;
}

export const worstFirst = (a: Omit<Finding, "message">, b: Omit<Finding, "message">): number =>
  severities.indexOf(a.severity) - severities.indexOf(b.severity) ||
  Math.round(100 * (b.drift ?? 0)) - Math.round(100 * (a.drift ?? 0)) ||
  Number(a.file > b.file) - Number(a.file < b.file) ||
  a.place.at - b.place.at;
