import { stageStrings } from "../../stage/voice.js";
import { trackStrings } from "../chase/track-strings.js";

export const strings = {
  ...stageStrings,
  ...trackStrings,
  lab: "A test of your own smoothing code",
  labPicture:
    "Dots run from a start to a target, one for each frame rate: first by your code, then by " +
    "exact decay. The link between a row's dots is upright when the rates agree.",
  yourCode: "Your code, for one frame",
  examples: "Examples",
  exampleFixed: "Fixed factor",
  exampleThree: "three.js",
  exampleUnity: "Unity",
  exampleGodot: "Godot",
  exampleUnreal: "Unreal",
  exampleBevy: "Bevy",
  exampleFriction: "Friction",
  exampleExact: "Exact decay",
  tunedAt: "Tuned at",
  moved: "Moves",
  toward: "toward",
  clock: "Frame time:",
  noClock: "Does not use the frame's time",

  independent: "Same at every frame rate",
  dependent: "Depends on the frame rate",
  nearly: "Nearly the same at every rate",
  agrees: "From 24 to 240 fps, it is in the same place at the same time.",
  drifts: "From 24 to 240 fps, it drifts apart by up to {share} of the way.",
  fliesOff: "At some rates from 24 to 240 fps, it flies off.",
  overshoots: "It overshoots on frames over {seconds}.",
  alwaysOvershoots: "It overshoots even on the shortest frames.",
  neverOvershoots: "It never overshoots.",
  backward: "A longer frame moves it less: are the lerp's two ends swapped?",
  feel: "At {fps} its half-life is {halfLife}.",
  fix: "The fix",
  fixDetail: "The feel of {fps}, on every screen",
  comparison: "Exact decay, to compare",
  comparisonDetail: "Closes half the gap every {halfLife}",
  noFixNeeded: "Your code needs no fix.",
  noFix: "No decay moves as your code does at {fps}, so there is no one-line fix.",
  copy: "Copy",
  copied: "Copied",
  selected: "Selected",

  atPlace: "Line {line}, column {column}: {problem}",
  unreadable: "“{text}” cannot be read here.",
  unfinished: "something is missing after “{text}”.",
  unknownCall: "the lab cannot work out “{text}”. Write it as a number or a formula.",
  wrongCount: "“{text}” has too few or too many arguments.",
  unused: "the result of “{text}” is not stored anywhere.",
  branches: "the lab does not follow “{text}”. Keep only the lines that run every frame.",
  fixedStep:
    "“{text}” suggests a fixed step, which runs as often on any screen. To try it once per drawn " +
    "frame, use dt.",
  ownClock: "the lab supplies the frame's time. Leave out the line with “{text}”.",
  wholeDivision: "“{text}” may divide whole numbers, and lose the rest. Add a decimal point.",
  empty: "Type or paste the line that smooths, or pick an example.",
  tooLong: "The lab reads up to {most} characters. Keep only the lines that smooth.",
  tooDeep: "The lab reads up to {most} levels of nesting.",
  nothingMoves:
    "Nothing here carries over to the next frame, as x does in x = lerp(x, target, 0.1).",
  noTarget:
    "The lab found no target that “{text}” moves to and rests on. Check any values above, or keep only the line that smooths.",
  driven: "“{text}” has no target of its own. Leave out its line to test “{driver}”.",
  several: "This moves several things in different ways. Try one at a time.",
  movesAway: "This moves away from its target, or gives no number.",
  tooFast:
    "This agrees on the lab's track of 6 units, but depends on the frame rate over other " +
    "distances. Try a smaller step.",
  needsValues:
    "Fill in {names} above: a number, or s or ms if it is the frame's time. If it is worked out " +
    "each frame, paste that line too.",
  whichUnit:
    "This is very slow if {name} is in seconds. Type its unit above: s, ms, or frames (60 a second).",
  allowedCode: "a few statements of JavaScript, C#, C++, GDScript or Rust",
  allowedValues: "names, each with a number or a frame time's unit, such as speed=5; step=ms",
};
