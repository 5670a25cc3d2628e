import { stageStrings } from "../../stage/text/locale.js";
import { kindEntries } from "./kinds.js";

export const strings = {
  ...stageStrings,
  tuner: "Half-life tuner",
  tunerPicture:
    "A follower on a track with its target, above a curve of the distance left over time.",
  sentence: "Closes half the distance every {halfLife}",
  springSentence: "A spring that covers half the distance in {halfLife}",
  equivalents: "rate {rate} per second · time constant {timeConstant}",
  springEquivalents: "critically damped · smooth time {smoothTime}",
  underDamped: "damping ratio {dampingRatio} · overshoots",
  criticallyDamped: "damping ratio {dampingRatio} · critically damped",
  overDamped: "damping ratio {dampingRatio} · creeps in",

  follower: "follower",
  distanceLeft: "distance left",
  snappy: "Snappy",
  weighted: "Weighted",
  loose: "Loose",
  oldKind: "Convert an old constant",
  oldConstant: "Value",
  stiffness: "Stiffness",
  damping: "Damping",
  mass: "Mass",
  duration: "Duration (s)",
  bounce: "Bounce",
  tunedAt: "Tuned at (fps)",
  ...Object.fromEntries(Object.entries(kindEntries).map(([kind, { name }]) => [kind, name])),
  overshoots:
    "A speed of {speed} at {fps} has no half-life, because speed × dt is more than 1. " +
    "A plain lerp overshoots. Unreal clamps it, and arrives in one frame.",
  badField: "{name} must be {allowed}.",
  noResult: "No half-life for what is typed",
  noConstant: "too quick to write",
  outOfRange: "That is a half-life of {halfLife}. This figure covers {min} to {max} s.",
  ratioOutOfRange: "That is a damping ratio of {dampingRatio}. This figure covers {min} to {max}.",
  language: "Code for",
  dampkit: "dampkit",
  javascript: "Plain JavaScript",
  cpp: "C++",
  unity: "Unity C#",
  gdscript: "GDScript",
  bevy: "Bevy",
  copy: "Copy",
  copied: "Copied",
  selected: "Selected: copy it now",
};
