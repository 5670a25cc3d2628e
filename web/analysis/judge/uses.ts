// What other files do with a value, which may forbid mending it alone.
import { add } from "../collections.js";
import { isSpeed, stemOf } from "../find/names.js";
import type { Draft } from "./findings.js";
import { coupled } from "./fixes.js";
import type { Judged } from "./judge.js";
import { addsPerFrame } from "./relations.js";

/** By the name of a value, across the project: what adds it up each frame, and what adds to it. */
export interface Uses {
  summed: Set<string>;
  pushedIn: Map<string, string[]>;
}

export const funcId = ({ site: { context } }: Judged) =>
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
