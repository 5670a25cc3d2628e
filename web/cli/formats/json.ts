import type { Outcome } from "../outcome.js";
import { visibleJson } from "../visible.js";

export function formatJson({ texts, findings }: Outcome): string {
  return visibleJson({
    files: texts.size,
    findings: findings.map(
      ({
        file,
        line,
        column,
        kind,
        severity,
        halfLife,
        drift,
        message,
        fix,
        suggestion,
        related,
      }) => ({
        file,
        line,
        column,
        kind,
        severity,
        halfLife,
        drift,
        message,
        fix,
        suggestion,
        ...(related.length > 0 && { related }),
      }),
    ),
  });
}
