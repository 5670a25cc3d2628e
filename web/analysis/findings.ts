// From a file's verdicts to its findings, in words.
import { add } from "./collections.js";
import { applyEdits } from "./edits.js";
import type { Context } from "./find/facts.js";
import { isFix, type Remedy, remediesFor } from "./fix/index.js";
import { linesOf } from "./judge.js";
import { inEnglish, type Message } from "./messages.js";
import { tunedRateAt } from "./pace/caps.js";
import type { Finding, Position, Severity } from "./report.js";
import type { Verdict } from "./rules/rule.js";

/** A drift under this share of the way is hard to notice. */
const slightDrift = 0.05;

export function positionOf({ at, func: { file } }: Context): Position {
  const lines = linesOf(file.source);
  return { file: file.source.path, line: lines.lineOf(at), column: lines.columnOf(at) };
}

function severityOf({ rule, unless, drift = 0 }: Verdict): Severity {
  return !rule ? "ok" : unless ? "unsure" : drift < slightDrift ? "warning" : "error";
}

function sentencesOf({ unless, says, advice, context }: Verdict, remedy?: Remedy): Message[] {
  const { doubts = [], edits = [] } = remedy ?? {};
  const needsAdvice = advice && doubts.length + edits.length === 0;
  return [
    ...(unless ? [unless] : []),
    says,
    ...doubts.filter(({ key }) => !(key === "adviceMixed" && unless)),
    ...(needsAdvice ? [{ key: advice, values: { fps: tunedRateAt(context) } }] : []),
  ];
}

/** The axes of a vector that one statement moves are one finding. */
function byStatement(verdicts: Verdict[]): Verdict[][] {
  const groups = new Map<string, Verdict[]>();
  for (const each of verdicts)
    add(groups, `${each.context.func.file.order} ${each.context.at} ${each.rule?.kind}`, each);
  return [...groups.values()];
}

/** The new text of the statements that the remedies change. */
function statementsAfter(text: string, remedies: Remedy[]): string | null {
  const edits = remedies.flatMap((remedy) => remedy.edits);
  const changed = new Set(remedies.flatMap(({ knobs }) => knobs.map((knob) => knob.context)));
  const after = ({ at, end }: Context) =>
    applyEdits(text, edits, at, end + Number(text[end] === ";"));
  return [...changed].map(after).join("\n") || null;
}

export function findingsOf(verdicts: Verdict[]): Finding[] {
  // Nothing is suggested for code that could not be followed.
  const remedies = remediesFor(verdicts.filter(({ unless }) => unless?.key !== "unsureOfCode"));
  return byStatement(verdicts).map((group) => {
    const own = group.flatMap((each) => remedies.get(each) ?? []);
    // A statement is fixed as a whole, or not at all.
    const inDoubt = own.find((each) => !isFix(each));
    const verdict = group.find((each) => remedies.get(each) === inDoubt) ?? group[0];
    const { context, rule, halfLife = null, drift = null, related = [], site } = verdict;
    const { source, project } = context.func.file;
    const sentences = sentencesOf(verdict, remedies.get(verdict));
    const text = statementsAfter(source.text, own);
    const edits = own.flatMap((remedy) => remedy.edits);
    return {
      ...positionOf(context),
      kind: rule?.kind ?? null,
      severity: severityOf(verdict),
      halfLife,
      drift,
      message: sentences.map(inEnglish).join(" "),
      sentences,
      fix: inDoubt ? null : text,
      suggestion: inDoubt ? text : null,
      related: byStatement(related).map(([first]) => positionOf(first.context)),
      place: { at: context.at, end: context.end },
      edits: inDoubt ? [] : edits,
      suggestedEdits: inDoubt ? edits : [],
      ...(project.assumed && site && { site }),
    };
  });
}
