import type { CreateStep } from "../../core/index.js";
import { Problem } from "../../stage/text/locale.js";
import type { OwnRow } from "./api.js";

/** An author's own step, with each way that it can go wrong explained under the row's name. */
export function checkedSteps(row: OwnRow): CreateStep {
  const problem = (key: string, reason = "") =>
    new Problem((locale) =>
      locale.text("inRow", { row: row.label, problem: locale.text(key, { reason }) }),
    );
  const attempt = <T>(call: () => T, mayBeStep = false): T => {
    try {
      return call();
    } catch (error) {
      if (mayBeStep) throw problem("badCreateStep");
      throw problem("stepThrew", error instanceof Error ? error.message : String(error));
    }
  };
  return (start) => {
    // A step takes up to three arguments and createStep one, so such a function may be the step.
    const step = attempt(() => row.createStep(start), row.createStep.length > 1);
    if (typeof step !== "function") throw problem("badCreateStep");
    return (current, target, dt) => {
      const next = attempt(() => step(current, target, dt));
      if (typeof next !== "number") throw problem("badStep");
      return next;
    };
  };
}
