// Finds: smoothing or friction by the same share in every frame.
//
//     x = lerp(x, target, 0.1)        speed *= 0.9
//
// Why: a screen with twice the frames applies the share twice as often.
//
// Fix: `1 - pow(1 - 0.1, 60 * dt)`, under the conditions in `fix/conditions.ts`.
import { guardsOf, textOf } from "../find/facts.js";
import { follows, hasGap, instant, isKnown, isTimed, sizeOf } from "../measure/decay.js";
import { ratio } from "../measure/rates.js";
import { type Site, unknownParameterIn } from "../measure/sites.js";
import { isNear, traits } from "../measure/terms.js";
import { isFriction } from "../names.js";
import { tunedRateAt } from "../pace/caps.js";
import { testedBy } from "../pace/guards.js";
import type { Rule } from "./rule.js";

const { clock, timestamp, timer, hidden, pointer, random, tangled } = traits;

/** `v *= k` could as well be a bounce, a scale or a matrix, so an unknown `k` needs a sign. */
function looksLikeDecay(site: Site): boolean {
  const { tuning, file, value, isLerp } = site;
  const isNamedSo = tuning.some((term) => isFriction(textOf(term.value.func.file, term.value)));
  return isLerp || hasGap(site) || isNamedSo || /\b1(\.0*)?f? *-/.test(textOf(file, value));
}

export const factor: Rule = {
  kind: "factor",
  title: "A fixed share each frame",
  help: "Code such as lerp(x, target, 0.1) closes the gap sooner on a faster screen. Work the share out from the frame's length.",
  isSmoothing: true,

  onSite(site, { frame, steady }) {
    const values = { ratio };
    if (site.shape === "spring") {
      const [, , , , , time] = site.root.parts;
      const isFixedTime = time !== undefined && time.traits === 0;
      return isFixedTime ? { says: { key: "factor", values }, advice: "adviceTime" } : undefined;
    }
    if (site.shape !== "decays" || site.traits & (timestamp | timer | hidden | pointer | random))
      return;
    if (site.root.traits & tangled && !site.isLerp) return;
    // A share that is taken when some other number passes a mark, as at a new level, is taken once.
    const isOwnTest = guardsOf(site.context)
      .flatMap(testedBy)
      .some((path) => path.whole === site.path.whole);
    if (!follows(site) && frame < steady && !isOwnTest) return;
    const kept = site.kept(instant);
    if (site.traits & clock && !(isTimed(site) && kept < 0.999)) return;

    if (isKnown(site) && kept > 1 && kept < 1.2 && !follows(site)) {
      return { says: { key: "growth", values }, advice: "adviceFriction" };
    }
    if (isKnown(site) ? !(kept > 0 && kept < 1) : isNear(kept, 0) || !looksLikeDecay(site)) return;
    const name = unknownParameterIn(site)?.name;
    return {
      ...(name && { unless: { key: "unsureOfTime", values: { name } } }),
      says: { key: follows(site) ? "factor" : "friction", values },
      advice: follows(site) ? "adviceFactor" : "adviceFriction",
      ...sizeOf(site, tunedRateAt(site.context)),
    };
  },
};
