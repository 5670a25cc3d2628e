import type { Outcome } from "../outcome.js";
import { visibleJson } from "../visible.js";

/** The documented fields of a finding, in the order in which they are printed. */
const fields = [
  "file",
  "line",
  "column",
  "kind",
  "severity",
  "halfLife",
  "drift",
  "message",
  "fix",
  "suggestion",
] as const;

export function formatJson({ texts, findings }: Outcome): string {
  return visibleJson({
    files: texts.size,
    findings: findings.map((finding) => ({
      ...Object.fromEntries(fields.map((field) => [field, finding[field]])),
      ...(finding.related.length > 0 && { related: finding.related }),
    })),
  });
}
