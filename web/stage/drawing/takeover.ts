// Figures draw as SVG first. This brings in three.js and WebGL at a moment when nobody will notice.
import { Lifetime } from "../page/lifetime.js";
import type { Voice } from "../text/voice.js";
import type { Painter } from "./webgl.js";

/** Starting WebGL blocks the page, so it waits this long after the first picture or a drag. */
const calmMilliseconds = 250;
/** The painter outlives the last figure by this much, as frameworks remove and re-add elements. */
const lingerMilliseconds = 1000;

const redraws = new Set<() => void>();
const listeners = new Lifetime();
/** Null where there is no WebGL; undefined until it has started. */
let painter: Painter | null | undefined;
let isStarting = false;
let isDragging = false;
let releaseTimer: ReturnType<typeof setTimeout> | undefined;

async function calm(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, calmMilliseconds));
  while (isDragging);
}

async function start(voice: Voice): Promise<void> {
  isStarting = true;
  try {
    await calm();
    const { Painter } = await import("./webgl.js");
    if (isDragging) await calm();
    if (redraws.size > 0) painter = Painter.create() ?? null;
  } catch (error) {
    painter = null;
    console.warn(voice.say("noThree", { reason: String(error) }));
  }
  isStarting = false;
  if (painter) for (const redraw of redraws) redraw();
}

function release(): void {
  painter?.dispose();
  painter &&= undefined;
}

/** The WebGL painter, if it is ready. If not, every figure is redrawn once it is. */
export function webglPainter(voice: Voice): Painter | undefined {
  if (painter?.isLost) release();
  if (painter === undefined && !isStarting) start(voice);
  return painter ?? undefined;
}

/** Counts a figure as on the page until `lifetime` ends. */
export function sharePainter(lifetime: Lifetime, redraw: () => void): void {
  if (redraws.size === 0) {
    clearTimeout(releaseTimer);
    const note = (event: Event) => {
      isDragging = (event as PointerEvent).buttons > 0 && event.type !== "pointercancel";
    };
    for (const phase of ["down", "move", "up", "cancel"]) {
      listeners.listen(window, `pointer${phase}`, note, { capture: true });
    }
  }
  redraws.add(redraw);
  lifetime.keep({
    disconnect() {
      redraws.delete(redraw);
      if (redraws.size > 0) return;
      listeners.end();
      isDragging = false;
      releaseTimer = setTimeout(release, lingerMilliseconds);
    },
  });
}
