// A site as a step that can be raced.
import { unchecked } from "../../core/figures/engine-calls.js";
import type { CreateStep } from "../../core/index.js";
import { remembered } from "../collections.js";
import type { Judged } from "../judge/judge.js";
import { type Body, isSpring, startOf, stepperOf } from "./euler.js";
import { addedBy, evaluate, keptBy, type Term, termsIn } from "./terms.js";

export interface Motion {
  /** Toward a target, along a line with none, or up and down again. */
  shape: "chase" | "run" | "jump";
  createStep: CreateStep;
  /** The names that have no known value, and the one that the race gives them. */
  open: string[];
  sample?: number;
}

/** Likely factors, frictions and speeds. */
const samples = [0.1, 0.9, 5, 0.005, 1];

/** A bigger body is too slow to run at every rate. */
const mostTerms = 120;

/** A rounded value is taken for pixels, of which the race's track has this many to a unit. */
const pixelsPerUnit = 16;

/** `others` are the file's sites, as a velocity is raced with the position that it moves. */
export function motionOf(judged: Judged, others: Judged[]): Motion {
  const { formula, verdict, site } = judged;
  const { root, tuning } = formula;
  const isOpen = ({ kind, number }: Term) => kind === "input" && number === undefined;
  const body =
    judged.body ??
    others.find((each) => each.body?.velocity.some((line) => line.site === site))?.body;
  const lines = body ? [body.position, ...body.velocity] : [];
  if (body && lines.flatMap((line) => termsIn(line.formula.root)).length <= mostTerms)
    return ofBody(body, isOpen);

  const open = tuning.flatMap((term) => termsIn(term)).filter(isOpen);
  const giving = (sample: number) => (term: Term) => (open.includes(term) ? sample : undefined);
  const keptWith = (sample: number) => keptBy(root, { dt: 1 / 60, given: giving(sample) });
  const sample = samples.find((each) => keptWith(each) > 0.85 && keptWith(each) < 0.97) ?? 1;
  const given = giving(sample);
  const named = { open: [...new Set(open.map(({ name }) => name as string))], sample };

  if (verdict.motion === "adds") {
    const added = remembered((dt: number) => addedBy(root, { dt, given }));
    return { ...named, shape: "run", createStep: () => (position, _, dt) => position + added(dt) };
  }
  if (site.value.role === "spring") {
    const at = (term: Term, dt: number) => evaluate(term, { self: 0, dt, given: giving(0.3) });
    const isFresh = verdict.message?.key.startsWith("freshVelocity");
    const createStep: CreateStep = () => {
      let velocity = 0;
      return (position, target, dt) => {
        const next = unchecked.smoothDamp(
          position,
          target,
          velocity,
          at(tuning[0], dt),
          at(tuning[tuning.length - 1], dt),
        );
        velocity = isFresh ? 0 : next[1];
        return next[0];
      };
    };
    return { ...named, sample: 0.3, shape: "chase", createStep };
  }
  const kept = remembered((dt: number) => keptBy(root, { dt, given }));
  const rounded = (position: number) =>
    site.isRounded ? Math.round(position * pixelsPerUnit) / pixelsPerUnit : position;
  return {
    ...named,
    shape: "chase",
    createStep: () => (position, target, dt) => rounded(unchecked.lerp(target, position, kept(dt))),
  };
}

function ofBody(body: Body, isOpen: (term: Term) => boolean): Motion {
  const lines = [body.position, ...body.velocity];
  const isPushed = body.velocity.some(
    ({ formula }) => evaluate(formula.root, { self: 0, dt: 0.01 }) !== 0,
  );
  // Friction alone needs a speed to slow down from.
  const start = { ...startOf(body), ...(!isPushed && !body.launch && { velocity: 1 }) };
  const createStep: CreateStep = (origin) => {
    const step = stepperOf(body, start);
    return (_position, _target, dt) => origin + step(dt) - start.position;
  };
  const isAsked = (term: Term) =>
    isOpen(term) && !(body.launch && term.value.path?.key === body.velocity[0].site.path.key);
  const names = lines.flatMap(({ formula }) =>
    formula.tuning.flatMap((term) => termsIn(term)).filter(isAsked),
  );
  const isJump = !!body.launch && !isSpring(body);
  return {
    shape: isJump ? "jump" : "run",
    createStep,
    open: [...new Set(names.map(({ name }) => name as string))],
  };
}

/** The motion of one frame rate, on any screen: read between that rate's frames. */
export function asAtRate(createStep: CreateStep, fps: number): CreateStep {
  return (start) => {
    const step = createStep(start);
    let [before, after, frames, time] = [start, start, 0, 0];
    return (_, target, dt) => {
      time += dt;
      for (; frames < time * fps - 1e-9; frames++)
        [before, after] = [after, step(after, target, 1 / fps)];
      return unchecked.lerp(after, before, frames - time * fps);
    };
  };
}
