// Figures draw as SVG first. This brings in three.js and WebGL at a moment when nobody will notice.
import type { Locale } from "../text/locale.js";
import type { SharedCanvas } from "../webgl/shared-canvas.js";

/** Starting WebGL blocks the page, so it waits this long after the first picture or a drag. */
const calmMilliseconds = 250;
/** The painter outlives the last figure by this much, as frameworks remove and re-add elements. */
const lingerMilliseconds = 1000;

const redraws = new Set<() => void>();
let pointerListeners: AbortController | undefined;
/** Null where there is no WebGL; undefined until it has started. */
let painter: SharedCanvas | null | undefined;
let isStarting = false;
let isDragging = false;
let releaseTimer: ReturnType<typeof setTimeout> | undefined;

async function calm(milliseconds = calmMilliseconds): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, milliseconds));
  while (isDragging);
}

async function start(locale: Locale): Promise<void> {
  isStarting = true;
  try {
    await calm();
    const { SharedCanvas } = await import("../webgl/shared-canvas.js");
    if (isDragging) await calm();
    // Each try waits twice as long, so that a failing GPU is not asked again and again.
    for (let wait = calmMilliseconds; redraws.size > 0; wait *= 2) {
      const created = SharedCanvas.create();
      if (created !== "lost") {
        painter = created === "no WebGL" ? null : created;
        break;
      }
      await calm(wait);
    }
  } catch (error) {
    painter = null;
    console.warn(locale.text("noThree", { reason: String(error) }));
  }
  isStarting = false;
  if (painter) for (const redraw of redraws) redraw();
}

function release(): void {
  painter?.dispose();
  painter &&= undefined;
}

/** The WebGL painter, if it is ready. If not, every figure is redrawn once it is. */
export function webglPainter(locale: Locale): SharedCanvas | undefined {
  if (painter?.isLost) release();
  if (painter === undefined && !isStarting) start(locale);
  return painter ?? undefined;
}

function notePointer(event: Event): void {
  isDragging = (event as PointerEvent).buttons > 0 && event.type !== "pointercancel";
}

/** Counts a figure as on the page until `signal` aborts. */
export function sharePainter(signal: AbortSignal, redraw: () => void): void {
  if (redraws.size === 0) {
    clearTimeout(releaseTimer);
    pointerListeners = new AbortController();
    const options = { capture: true, signal: pointerListeners.signal };
    for (const phase of ["down", "move", "up", "cancel"]) {
      window.addEventListener(`pointer${phase}`, notePointer, options);
    }
  }
  redraws.add(redraw);
  signal.addEventListener("abort", () => {
    redraws.delete(redraw);
    if (redraws.size > 0) return;
    pointerListeners?.abort();
    isDragging = false;
    releaseTimer = setTimeout(release, lingerMilliseconds);
  });
}
