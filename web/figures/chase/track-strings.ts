/** The words of a track and its heading, which the lab has too. */
export const trackStrings = {
  toGo: "{value} to go",
  trackLength: "6 units",
  diverged: "diverged",
  overshoot: "{value} too far",
  offTrack: "{rate}, at {position}",
  hitch: "Hitch",
  duration: "Duration",
};
