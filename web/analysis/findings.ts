// From a file's judged sites to its findings, with their fixes or else advice.

import { add, countWhile } from "./collections.js";
import { isSpeed, stemOf } from "./find/names.js";
import type { Outline } from "./find/outline.js";
import type { Slot } from "./find/values.js";
import { applyEdits } from "./fix/edits.js";
import { type Fix, type FixOptions, fixOf } from "./fix/fix.js";
import type { Judged } from "./judge.js";
import { inEnglish, type Message } from "./messages.js";
import { addsPerFrame } from "./relations.js";
import type { Edit, Finding, Severity } from "./report.js";
import type { Place } from "./syntax.js";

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

/** By the name of a value, across the project: what adds it up each frame, and what adds to it. */
export interface Uses {
  summed: Set<string>;
  pushedIn: Map<string, string[]>;
}

/** A drift under this share of the way is hard to notice. */
const slightDrift = 0.05;

const funcId = ({ site: { context } }: Judged) =>
  `${context.func.file.source.path} ${context.func.node.at}`;

export function noteUses(judged: Judged[], { summed, pushedIn }: Uses): void {
  for (const each of judged) {
    if (each.verdict.motion !== "adds" || each.pace === "once" || each.pace === "fixed") continue;
    add(pushedIn, stemOf(each.site.path.node), funcId(each));
    if (addsPerFrame(each))
      for (const { node } of each.formula.reads)
        if (isSpeed(stemOf(node))) summed.add(stemOf(node));
  }
}

export function withdrawIfShared(draft: Draft, { summed, pushedIn }: Uses): Draft {
  const { stem, func } = draft;
  const mayBePushed = !draft.isStep && draft.isShared && isSpeed(stem);
  const isPushed =
    mayBePushed &&
    pushedIn
      .get(stem)
      ?.slice(0, 50)
      .some((each) => each !== func);
  if (draft.fix === null || !(summed.has(stem) || isPushed)) return draft;
  return { ...draft, sentences: [...draft.sentences, coupled(stem)], fix: null, edits: [] };
}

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

const coupled = (name: string): Message => ({ key: "adviceCoupled", values: { name } });

export function draftsOf(file: Outline, judged: Judged[], options: FixOptions): Map<Judged, Draft> {
  const { text, path } = file.source;
  const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const lineOf = (at: number) => countWhile(lineStarts.length, (i) => lineStarts[i] <= at) - 1;
  const textOfLine = (line: number) =>
    line < 0 ? "" : text.slice(lineStarts[line], lineStarts[line + 1]);
  const isIgnored = ({ at, end }: Place) =>
    /^\s*(\/[/*]|#|\*).*dampkit-ignore/.test(textOfLine(lineOf(at) - 1)) ||
    [at, end].some((each) => /(\/[/*]|#).*dampkit-ignore/.test(textOfLine(lineOf(each))));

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
      const line = lineOf(at);
      const isFine = severity === "ok";
      const draft: Draft = {
        file: path,
        line: line + 1,
        column: at - lineStarts[line] + 1 - Number(line === 0 && text.startsWith("\ufeff")),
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

function fixesOf(
  reported: [Judged, Severity][],
  options: FixOptions,
): Map<Judged, Fix | Message | undefined> {
  const outcomeOf = ([each, severity]: [Judged, Severity]): Fix | Message | undefined => {
    const { site, formula, verdict, schedule } = each;
    if (verdict.kind === "misuse" || verdict.kind === "euler") return undefined;
    if (each.isCoupled || (verdict.kind === "step" && formula.accumulates)) {
      const velocity = each.body?.velocity[0].site ?? site;
      return coupled(stemOf(velocity.path.node));
    }
    if (severity === "unsure") return undefined;
    return schedule.isMixed ? { key: "adviceMixed" } : fixOf(site, formula, verdict, options);
  };
  const outcomes = new Map(reported.map((each) => [each[0], outcomeOf(each)]));
  const fixes = [...outcomes].flatMap(([each, fix]) =>
    fix && "edits" in fix ? [{ each, fix }] : [],
  );

  // An edit to a variable must suit everything that reads it.
  const readers = new Map<Slot, string[]>();
  for (const { fix } of fixes)
    for (const slot of fix.slots) add(readers, slot, JSON.stringify(fix.edits));
  const suits = new Map(
    [...readers].map(([slot, all]) => [slot, all.length >= slot.reads && new Set(all).size === 1]),
  );
  for (const { each, fix } of fixes)
    if (!fix.slots.every((slot) => suits.get(slot))) outcomes.delete(each);

  // Steps on one value keep their balance only if all are mended.
  const keyOf = ({ site }: Judged) => `${site.context.func.className} ${site.path.key}`;
  const isMended = (each: Judged) => "edits" in (outcomes.get(each) ?? {});
  const unmended = new Set(
    reported.flatMap(([each]) =>
      each.verdict.kind === "step" && !isMended(each) ? keyOf(each) : [],
    ),
  );
  for (const { each } of fixes)
    if (unmended.has(keyOf(each))) outcomes.set(each, coupled(stemOf(each.site.path.node)));
  return outcomes;
}
