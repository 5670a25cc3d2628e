import { needsFps } from "../../core/convert.js";
import { type Kind, toHalfLife } from "../../core/index.js";
import { read } from "../../stage/attributes.js";
import { Problem, type Voice } from "../../stage/voice.js";
import { attributes, halfLives } from "./api.js";
import { kindEntries } from "./kinds.js";

/** What the reader has typed into the converter. */
export interface Draft {
  constant?: string;
  fps?: string;
}

/** Whether a field holds only the start of a number, such as "0." on the way to 0.05. */
export const isUnfinished = ({ constant, fps }: Draft): boolean =>
  [constant, fps].some((text) => text !== undefined && /^[\s0.,]*$/.test(text));

/** The settings that a draft stands for, or what is wrong with it. */
export function convert(
  kind: Kind,
  draft: Draft,
  currentFps: number,
  voice: Voice,
): { fps: number; halfLife?: number } | Problem {
  const fps =
    draft.fps === undefined || !needsFps(kind)
      ? currentFps
      : read(voice.say("tunedAt"), attributes.fps, draft.fps);
  if (fps instanceof Problem) return fps;
  if (!draft.constant?.trim()) return { fps };

  const constant = read(voice.say("oldConstant"), kindEntries[kind].field, draft.constant);
  if (constant instanceof Problem) return constant;
  if (kind === "speedTimesDelta" && constant > fps) {
    return new Problem((voice) =>
      voice.say("overshoots", { speed: constant, fps: voice.fps(fps) }),
    );
  }

  const halfLife = Number(toHalfLife(kind, constant, fps).toPrecision(7));
  const [min, max] = halfLives;
  if (halfLife >= min && halfLife <= max) return { fps, halfLife };
  return new Problem((voice) =>
    voice.say("outOfRange", { halfLife: voice.seconds(halfLife), min, max }),
  );
}
