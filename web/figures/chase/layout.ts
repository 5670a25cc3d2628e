// Measures that the element's panels and the scene's drawing share, in CSS pixels.

/** Room at each end of a track for a dot, and for the arrow of one that has left it. */
export const trackInset = 18;
export const laneHeight = 24;
/** Above the lanes is the row's description, and below them the names of the ticks. */
export const aboveLanes = 20;
export const belowLanes = 16;

/** Two rates get spare room above and below for their labels; more are labelled on the left. */
export const lanesFor = (rates: number): number => (rates === 2 ? 3.5 : rates);

/** Room on the left of a plot for the names of its levels. */
export const plotGutter = 48;
