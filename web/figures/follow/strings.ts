import { stageStrings } from "../../stage/voice.js";

export const strings = {
  ...stageStrings,
  follow: "Cameras behind a moving target",
  followPicture:
    "For each way of stepping, two cameras follow a target along a track. Below it, the distance " +
    "between them over the last two seconds: a flat line means that the frame rates agree.",
  damperToward: "damp",
  damperTrack: "track",
  springToward: "Spring, toward",
  springTrack: "Spring, track",
  towardDetail: "as if the target stood still during a frame",
  trackDetail: "allows for its motion during a frame",
  upTo: "up to {value} apart",
  closeUp: "{slow} camera minus {fast} camera, last {span}",
  spring: "Spring",
  dampingRatio: "Damping ratio",
};
