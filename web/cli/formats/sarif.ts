// SARIF 2.1.0, which code hosts and editors read.

import { version } from "../../../package.json";
import { remembered } from "../../analysis/collections.js";
import { mergeEdits } from "../../analysis/fix/edits.js";
import { Lines } from "../../analysis/lines.js";
import type { Finding, Kind } from "../../analysis/report.js";
import type { Place } from "../../analysis/syntax.js";
import { hasFix } from "../changes.js";
import type { Outcome } from "../outcome.js";
import { visibleJson } from "../visible.js";

const rules: Record<Kind, { title: string; help: string }> = {
  factor: {
    title: "A fixed share each frame",
    help: "Code such as lerp(x, target, 0.1) closes the gap sooner on a faster screen. Work the share out from the frame's length.",
  },
  scaled: {
    title: "A share times the frame's length",
    help: "Code such as lerp(x, target, k * dt) is only nearly right, and overshoots on a long frame. Use exponential decay.",
  },
  step: {
    title: "A fixed amount each frame",
    help: "Code such as angle += 0.01 moves faster on a faster screen. Multiply the amount by the frame's length.",
  },
  euler: {
    title: "Acceleration stepped a frame at a time",
    help: "Code such as v += g * dt; y += v * dt follows a different arc at each frame rate. Move by the frame's average velocity, or use a fixed step.",
  },
  misuse: {
    title: "The right tool, used wrongly",
    help: "Such as milliseconds for seconds, swapped ends, or a velocity made anew each frame. Mending it changes the feel, so it is left to you.",
  },
};

const levels = { error: "error", warning: "warning", unsure: "note", ok: "none" };

const artifact = (file: string) => ({ uri: file.split("/").map(encodeURIComponent).join("/") });

const regionOf = ({ at, end }: Place, lines: Lines) => ({
  startLine: lines.lineOf(at),
  startColumn: lines.columnOf(at),
  endLine: lines.lineOf(end),
  endColumn: lines.columnOf(end),
});

function resultOf(finding: Finding, lines: Lines) {
  const { kind, severity, halfLife, drift } = finding;
  const artifactLocation = artifact(finding.file);
  const region = regionOf(finding.place, lines);
  const replacements = mergeEdits(finding.edits).map((edit) => ({
    deletedRegion: regionOf(edit, lines),
    insertedContent: { text: edit.text },
  }));
  const fix = {
    description: { text: "Make it the same at every frame rate" },
    artifactChanges: [{ artifactLocation, replacements }],
  };
  return {
    ...(kind && { ruleId: kind, ruleIndex: Object.keys(rules).indexOf(kind) }),
    kind: severity === "ok" ? "pass" : "fail",
    level: levels[severity],
    message: { text: finding.message },
    locations: [{ physicalLocation: { artifactLocation, region } }],
    ...(hasFix(finding) && { fixes: [fix] }),
    properties: { halfLife, drift },
  };
}

export function formatSarif({ texts, findings, notes, skipped }: Outcome): string {
  const linesIn = remembered((file: string) => new Lines(texts.get(file) ?? ""));
  const results = findings.map((finding) => resultOf(finding, linesIn(finding.file)));
  const driver = {
    name: "dampkit",
    version,
    rules: Object.entries(rules).map(([id, { title, help }]) => ({
      id,
      shortDescription: { text: title },
      fullDescription: { text: help },
      help: { text: help },
    })),
  };
  const invocation = {
    executionSuccessful: texts.size > 0,
    toolExecutionNotifications: [
      ...notes.map((text) => ({ level: "note", message: { text } })),
      ...skipped.map(({ file, reason }) => ({
        level: "warning",
        message: { text: `Skipped: ${reason}` },
        locations: [{ physicalLocation: { artifactLocation: artifact(file) } }],
      })),
    ],
  };
  return visibleJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, invocations: [invocation], columnKind: "utf16CodeUnits", results }],
  });
}
