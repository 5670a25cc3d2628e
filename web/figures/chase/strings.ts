import { stageStrings } from "../../stage/voice.js";

export const strings = {
  ...stageStrings,
  chase: "One chase at different frame rates",
  chasePicture:
    "Dots run from a start to a target, one for each frame rate. The link between a row's dots " +
    "is upright when the rates agree, and slanted when they do not.",
  sine: "Sine, exact step",
  "sine-euler": "Sine, Euler step",
  ball: "Ball, exact step",
  "ball-euler": "Ball, Euler step",
  fixedDetail: "closes {share} of the gap every frame",
  scaledDetail: "closes {rate} × dt of the gap every frame",
  decayDetail: "closes half the gap every {halfLife}",
  fractionDetail: "closes {share} of the gap every second",
  sineDetail: "an undamped spring",
  ballDetail: "thrown to just reach the target",
  diverged: "diverged",
  overshoot: "{value} too far",
  offTrack: "{rate}, at {position}",
  hitch: "Hitch",
  duration: "Duration",
  allowedForFraction: "{min} s or more with a fraction row",
  allowedRows: "up to {most} rows, each a method's name or { label, createStep }",
  badStep: "A row's step function must return a number.",
  tooManyFrames:
    "These settings need {frames} frames, and the limit is {most}. Lower duration, fps or the " +
    "number of rows.",
};
