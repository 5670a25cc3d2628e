// Finds: a fixed amount that is added in every frame, or a constant handed over as the frame's time.
//
//     mesh.rotation.y += 0.01        mixer.update(0.016)
//
// Why: a screen with twice the frames moves it twice as far.
//
// Fix: never. A fixed amount works together with counters, gravity and wrap-rounds that may lie
// anywhere, and mending one of them alone makes the game worse.
import { sum } from "../engines/calls.js";
import { type Call, guardsOf, textOf } from "../find/facts.js";
import { nameOf } from "../find/values.js";
import { constantIn, termOf } from "../measure/build.js";
import { fast, ratio, slow } from "../measure/rates.js";
import { effectOf, type Site } from "../measure/sites.js";
import { constantOf, isNear, readsOf, termsIn, traits, traitsOf } from "../measure/terms.js";
import { rounded } from "../messages.js";
import * as names from "../names.js";
import { testedBy } from "../pace/guards.js";
import { type Schedule, scheduleOfBody } from "../pace/schedule.js";
import { doubts, targetsOf } from "../project/calls.js";
import { enginesOf, engineThatKnows } from "../project/project.js";
import { settingsOf } from "../project/settings.js";
import type { Rule } from "./rule.js";

const { clock, hidden, pointer, timestamp, random, tangled, changing } = traits;
const drift = 1 - 1 / ratio;

/** Whether the amount is a leap that is made once, such as a wrap-round or a half turn. */
function isLeap(
  { path, context, root }: Site,
  amount: number | undefined,
  isSteady: boolean,
): boolean {
  const tested = guardsOf(context).flatMap(testedBy);
  if (amount === undefined) {
    const isOwnBound = readsOf(root).some((each) => !each.overlaps(path) && tested.includes(each));
    return isOwnBound && tested.some((each) => each.overlaps(path)) && !isSteady;
  }
  const isTurn = amount >= 45 || [0.5, 1, 2].some((turns) => isNear(amount, turns * Math.PI, 0.01));
  return (names.isAngle(path.chain) && isTurn) || amount >= (isSteady ? 100 : 20);
}

/** Most sums are no motion: they count, add up, or add a distance that is already one frame's. */
function isMotion(site: Site, amount: number | undefined, { steady, always }: Schedule): boolean {
  const { path, tuning, value, context } = site;
  const isSteady = steady < doubts.never;
  const terms = termsIn(site.root).filter((term) => !(term.traits & traits.self));
  // A variable called `delta` may be anything that it was given.
  const words = terms
    .map(({ value, parts }) => (parts[0] && nameOf(value) === "delta" ? "" : nameOf(value)))
    .join(" ");
  const isMover = value.role === "call" && value.of.known?.changes !== undefined;
  const isPlace = names.isCoordinate(path.chain.split(".").slice(-2).join(" "));
  if (names.isTally(path.name) || names.isScratch(path.whole.name) || names.isMovement(words))
    return false;
  if (path.isIndex) return false;
  if (effectOf(value) === "approach") return true;
  if (isLeap(site, amount, isSteady) && !names.isSpeed(words)) return false;
  if (amount !== undefined) {
    const isDraining = guardsOf(context).some((guard) => testedBy(guard).includes(path));
    if (isPlace) return true;
    return Number.isInteger(amount) ? amount > 1 && always < doubts.never : isSteady || isDraining;
  }
  if (names.isSpeed(words)) return true;
  const hasFraction = tuning.some((term) => !Number.isInteger(constantOf(term) ?? 0));
  const hasDirection = terms.some((term) => effectOf(term.value) === "direction");
  const isSteered =
    (hasDirection || names.isSteering(words)) && !terms.some(({ run }) => run === sum);
  const isVelocity = (site.traits & traits.timer) !== 0;
  const isSetting = !(site.traits & changing) && (isMover || !terms.some(({ run }) => run === sum));
  return isSteady && (isMover || isPlace) && (hasFraction || isSteered || isSetting || isVelocity);
}

/** A random amount that may go either way shakes, and gets nowhere. */
const isJitter = ({ root, traits: made }: Site) =>
  made & random &&
  termsIn(root).some(
    ({ value, traits: own }) =>
      own & random &&
      !(own & traits.self) &&
      !(value.role === "operator" && value.of === "*") &&
      !/random$/.test(nameOf(value)),
  );

const isFrameLength = (time = 0) => (time >= 1 / 250 && time <= 0.1) || (time >= 16 && time < 17);

function takesFixedTime(call: Call): boolean {
  const { args, name, chain, callee, context } = call;
  const { project } = context.func.file;
  const { funcs = [], doubt = 0 } = args.length > 0 ? targetsOf(call) : {};
  const isTime = (i: number) =>
    funcs.some(({ parameters }) => names.isFrameTime(parameters[i]?.name ?? "")) ||
    (i === 0 && names.isAdvancing(name) && (doubt || funcs.length === 0));
  if (args.some((arg, i) => isTime(i) && isFrameLength(constantIn(arg)))) {
    return !(traitsOf(args.map((arg) => termOf(arg))) & (clock | hidden));
  }
  if (args.length > 0 || !names.isAdvancing(name)) return false;
  const own = enginesOf(project)
    .flatMap(({ advances = [] }) => advances)
    .find((each) => each.call.test(chain));
  if (!own?.if) return own !== undefined && settingsOf(project, ["timestep"]).length === 0;
  return settingsOf(project, [`${callee?.parent?.name}.${own.if}`]).some(
    ({ value }) => constantIn(value) === 1,
  );
}

/** An impulse is meant to be given once, whatever its conditions seem to say. */
function isSteadyForce(call: Call): boolean {
  const { chain, args, context } = call;
  const { file } = context.func;
  if (
    !engineThatKnows(file.project, "forces", chain) ||
    /Impulse|VelocityChange/.test(textOf(file, call))
  )
    return false;
  const guards = guardsOf(context).filter(({ kind }) => kind === "if");
  const isHeld = guards.every(({ test }) => names.isInput(textOf(file, test)));
  const isSteady = isHeld && scheduleOfBody(context.func).always < doubts.never;
  return isSteady && !(traitsOf(args.map((arg) => termOf(arg))) & (clock | hidden | pointer));
}

export const step: Rule = {
  kind: "step",
  title: "A fixed amount each frame",
  help: "Code such as angle += 0.01 moves faster on a faster screen. Multiply the amount by the frame's length.",
  isCuredByCap: true,

  onSite(site, schedule) {
    if (
      site.shape !== "adds" ||
      site.traits & (clock | hidden | pointer | timestamp) ||
      site.root.traits & tangled ||
      isJitter(site)
    )
      return;
    const added = Math.abs(site.added(0));
    const amount = site.traits === 0 ? rounded(added, 9) : undefined;
    if (!(added > 1e-9) || !isMotion(site, amount, schedule)) return;
    if (!amount) return { says: { key: "stepUnknown", values: { ratio } }, advice: "adviceStep" };
    const values = { slow: rounded(slow * amount), fast: rounded(fast * amount) };
    return { says: { key: "step", values }, advice: "adviceStep", drift };
  },

  onCall(call) {
    if (isSteadyForce(call))
      return { says: { key: "stepForce", values: { ratio } }, advice: "adviceForce" };
    if (call.known || !takesFixedTime(call)) return;
    return { says: { key: "stepClock", values: { ratio } }, advice: "adviceTime", drift };
  },
};
