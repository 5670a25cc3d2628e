// The names that code gives to the length of a frame.

/** How many of each make a second. PixiJS counts in frames at 60 fps. */
export const units = { s: 1, ms: 1000, frames: 60 };
export type Unit = keyof typeof units;

export const isUnit = (value: unknown): value is Unit =>
  typeof value === "string" && Object.hasOwn(units, value);

const named: [RegExp, Unit][] = [
  [
    /(\b|_)((dt|delta(_?time)?)_?(ms|millis)|ticker\.elapsedMS)$|ElapsedGameTime\.TotalMilliseconds$/i,
    "ms",
  ],
  [/\bticker\.deltaTime$|\.deltaRatio\(\)$/i, "frames"],
  [
    /^Time\.(unscaled|smooth)?deltaTime$|(\b|_|Get|GetWorld)delta_?sec(ond)?s(_f32|_f64)?(\(\))?$|\bGetFrameTime\(\)$|\.getDelta\(\)$|\bget_?process_?delta_?time\(\)$|ElapsedGameTime\.TotalSeconds$|\.delta\(\)\.as_secs_f\d+\(\)$/i,
    "s",
  ],
];

/** The unit of a name that says what it is in, or is an engine's. */
export const statedUnit = (name: string): Unit | undefined =>
  named.find(([pattern]) => pattern.test(name))?.[1];

/** Names that are usually in seconds. Something else's `delta`, such as a mouse's, is no time. */
export const isUsualName = (name: string): boolean =>
  /^((this|self|time|state|clock|ctx)\.)?_?(dt|delta)$|(^|\.)(_|m_|f|in)?(delta_?t(ime)?|time_?delta|frame_?(time|delta))$/i.test(
    name,
  );

/** Code on a fixed step runs as often on one screen as on another, whatever it says. */
export const fixedStep =
  /\w*(fixed_?(update|delta|dt|(time_?)?step)|physics_?process)\w*|Time<Fixed>/i;
