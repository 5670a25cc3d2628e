// Measures that the element's panels and the scene's drawing share, in the scene's units.

/** Room at each end of a track for a dot, and for the arrow of one that has left it. */
export const trackInset = 18;
export const laneHeight = 24;
/** Room for the names of the ticks. */
export const belowLanes = 16;

/** One or two rates get spare room for their labels; more are labelled on the left. */
export const trackHeight = (rates: number): number =>
  (rates <= 2 ? rates + 1.5 : rates) * laneHeight + belowLanes;

export const plotHeight = 160;
/** Room on the left of a plot for the names of its levels. */
export const plotGutter = 48;
