import type { DampChaseElement } from "dampkit/elements";
import { createRef } from "react";

const ref = createRef<DampChaseElement>();

export const right = (
  <damp-chase
    key="a"
    ref={ref}
    half-life={0.2}
    fps="30 60"
    plot
    className="wide"
    onInput={() => {}}
  >
    <p>Stand-in</p>
  </damp-chase>
);

export const table = <damp-facts table panels="frame-times rates" />;
export const tuned = <damp-chase rows="decay:0.05 decay:150ms" />;

// @ts-expect-error: React would drop an array from a tag rendered on a server
export const dropped = <damp-chase fps={[24, 60]} />;

// @ts-expect-error: a chase has no bearing
export const wrong = <damp-chase bearing={3} />;
