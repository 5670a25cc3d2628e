// From a file's judged sites to its findings, with their fixes or else advice.

import { add } from "../collections.js";
import { stemOf } from "../find/names.js";
import type { Outline } from "../find/outline.js";
import { applyEdits } from "../fix/edits.js";
import type { Fix, FixOptions } from "../fix/fix.js";
import { Lines } from "../lines.js";
import { inEnglish, type Message } from "../messages.js";
import type { Edit, Finding, Severity } from "../report.js";
import type { Place } from "../syntax.js";
import { fixesOf } from "./fixes.js";
import type { Judged } from "./judge.js";
import { funcId } from "./uses.js";

/** A finding whose fix may yet be withdrawn, for what another file does with the same value. */
export interface Draft extends Omit<Finding, "message"> {
  sentences: Message[];
  /** What it moves. */
  stem: string;
  isStep: boolean;
  /** Whether other functions may reach that value under another name. */
  isShared: boolean;
  func: string;
}

/** A drift under this share of the way is hard to notice. */
const slightDrift = 0.05;

export const findingOf = ({
  sentences,
  stem,
  isStep,
  isShared,
  func,
  ...finding
}: Draft): Finding => ({
  ...finding,
  message: sentences.map(inEnglish).join(" "),
});

export function draftsOf(file: Outline, judged: Judged[], options: FixOptions): Map<Judged, Draft> {
  const { text, path } = file.source;
  const lines = new Lines(text);
  const isIgnored = ({ at, end }: Place) =>
    /^[ \t]*(\/[/*]|#|\*).*dampkit-ignore/.test(lines.textOf(lines.lineOf(at) - 1)) ||
    [at, end].some((each) => /(\/[/*]|#).*dampkit-ignore/.test(lines.textOf(lines.lineOf(each))));

  const shown = new Map<string, Judged>();
  for (const each of judged) {
    const { site, verdict } = each;
    // The axes of a vector that one call moves are one finding.
    const key = `${site.context.statement.at} ${verdict.kind} ${site.value.context.func === site.context.func ? site.value.node.at : ""}`;
    if (verdict.message && !shown.has(key)) shown.set(key, each);
  }
  const severityOf = ({ site, verdict: { kind, drift }, pace }: Judged): Severity => {
    if (!kind || pace === "fixed" || pace === "once" || isIgnored(site.context.statement))
      return "ok";
    if (pace === "unsure") return "unsure";
    return drift === null || drift < slightDrift ? "warning" : "error";
  };
  const severities = new Map([...shown.values()].map((each) => [each, severityOf(each)]));
  const fixes = fixesOf(
    [...severities].filter(([, severity]) => severity !== "ok"),
    options,
  );

  // Two sites in one statement show the same new text.
  const editsAt = new Map<number, Edit[]>();
  for (const fix of fixes.values()) {
    if (!fix || !("edits" in fix)) continue;
    for (const { at } of fix.statements) for (const edit of fix.edits) add(editsAt, at, edit);
  }

  return new Map(
    [...severities].map(([each, severity]) => {
      const { site, verdict } = each;
      const { at, end } = site.context.statement;
      const outcome = fixes.get(each);
      const fix = outcome && "edits" in outcome ? outcome : undefined;
      const isFine = severity === "ok";
      const draft: Draft = {
        file: path,
        line: lines.lineOf(at),
        column: lines.columnOf(at),
        kind: isFine ? null : verdict.kind,
        severity,
        halfLife: isFine && verdict.kind ? null : verdict.halfLife,
        drift: isFine && verdict.kind ? null : verdict.drift,
        sentences: isFine
          ? [reasonFor(each)]
          : sentencesFor(each, severity, outcome, options.tunedAt),
        fix: fix
          ? fix.statements
              .map((statement) => fixedText(text, editsAt.get(statement.at) ?? [], statement))
              .join("\n")
          : null,
        place: { at, end },
        edits: fix?.edits ?? [],
        stem: stemOf(site.path.node),
        isStep: verdict.motion === "adds",
        isShared: /^@|^(?!this\.)\w+\.\w\w/.test(site.path.key),
        func: funcId(each),
      };
      return [each, draft];
    }),
  );
}

const fixedText = (text: string, edits: Edit[], { at, end }: Place) =>
  applyEdits(
    text,
    edits.filter((edit) => !edit.text.startsWith("#")),
    at,
    end + Number(text[end] === ";"),
  );

function reasonFor({ verdict, pace }: Judged): Message {
  if (pace === "fixed" || pace === "once")
    return { key: pace === "fixed" ? "fineFixed" : "fineOnce" };
  return verdict.kind ? { key: "fineIgnored" } : (verdict.message as Message);
}

function sentencesFor(
  { verdict }: Judged,
  severity: Severity,
  outcome: Fix | Message | undefined,
  fps: number,
): Message[] {
  const { kind, motion } = verdict;
  const said = [
    ...(severity === "unsure" ? [{ key: "unsure" } as const] : []),
    verdict.message as Message,
  ];
  if (kind === "misuse" || (outcome && "edits" in outcome)) return said;
  if (outcome?.key === "adviceCoupled") return [...said, outcome];
  const byKind = {
    factor: motion === "fades" ? "adviceFriction" : "adviceFactor",
    scaled: "adviceScaled",
    step: "adviceStep",
    euler: "adviceEuler",
  } as const;
  return [
    ...said,
    ...(outcome ? [outcome] : []),
    { key: byKind[kind as keyof typeof byKind], values: { fps } },
  ];
}
