import { html } from "lit";
import { live } from "lit/directives/live.js";
import { isSideways } from "./drag.js";

export interface Range {
  min: number;
  max: number;
  step: number;
}

/**
 * A range input jumps to a finger before the browser knows whether that will scroll the page. So
 * its change waits here until the finger has gone sideways or lifted. A scroll drops it.
 */
let undecided: { start: PointerEvent; apply?(): void } | undefined;

function followFinger(event: PointerEvent): void {
  if (event.type === "pointerdown") {
    undecided = event.pointerType === "touch" ? { start: event } : undefined;
  } else if (undecided && (event.type === "pointerup" || isSideways(undecided.start, event))) {
    undecided.apply?.();
    undecided = undefined;
  }
}

/** The input has its last say after this event. */
const forgetFinger = () =>
  setTimeout(() => {
    undecided = undefined;
  });

/** If an author set a value outside the range, the thumb waits at that end. */
export function slider(
  label: string,
  value: number,
  text: string,
  { min, max, step }: Range,
  set: (value: number) => void,
): unknown {
  const moved = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const wanted = input.valueAsNumber;
    if (!undecided) return set(wanted);
    undecided.apply = () => set(wanted);
    input.valueAsNumber = value;
  };
  return html`<label class="slider">
    <span>${label}</span>
    <span class="value" aria-hidden="true">${text}</span>
    <input
      part="slider"
      type="range"
      min=${min}
      max=${max}
      step=${step}
      .value=${live(String(value))}
      aria-valuetext=${text}
      @input=${moved}
      @pointerdown=${followFinger}
      @pointermove=${followFinger}
      @pointerup=${followFinger}
      @touchend=${forgetFinger}
      @touchcancel=${forgetFinger}
    />
  </label>`;
}
