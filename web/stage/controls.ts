// Native controls, dressed alike.
import { css, html } from "lit";
import { live } from "lit/directives/live.js";

export interface Range {
  min: number;
  max: number;
  step: number;
}

const inputOf = (event: Event) => event.target as HTMLInputElement;

/** If an author set a value outside the range, the thumb waits at that end. */
export const slider = (
  label: string,
  value: number,
  text: string,
  { min, max, step }: Range,
  set: (value: number) => void,
) => html`<label class="slider">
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
    @input=${(event: Event) => set(inputOf(event).valueAsNumber)}
  />
</label>`;

export const toggle = (label: string, isOn: boolean, set: (isOn: boolean) => void) =>
  html`<label class="toggle">
    <input
      part="switch"
      type="checkbox"
      role="switch"
      .checked=${live(isOn)}
      @change=${(event: Event) => set(inputOf(event).checked)}
    />
    ${label}
  </label>`;

export const textField = (
  label: string,
  text: string,
  set: (text: string) => void,
  finish: () => void,
) =>
  html`<label class="field">
    <span>${label}</span>
    <input
      part="field"
      inputmode="decimal"
      autocomplete="off"
      .value=${live(text)}
      @input=${(event: Event) => set(inputOf(event).value)}
      @change=${finish}
    />
  </label>`;

export const menu = <T extends string>(
  label: string,
  options: [value: T, text: string][],
  chosen: T,
  set: (value: T) => void,
) => html`<label class="field menu">
  <span>${label}</span>
  <select part="field" @change=${(event: Event) => set(inputOf(event).value as T)}>
    ${options.map(
      ([value, text]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>
</label>`;

/** A round button. `icon` is a path in a box of 16 by 16. */
export const iconButton = (kind: string, label: string, icon: string, press: () => void) =>
  html`<button class="icon ${kind}" part="button ${kind}" type="button" aria-label=${label} @click=${press}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg>
  </button>`;

export const controlStyles = css`
  .controls { display: grid; gap: 10px; }
  .controls:has(*) { margin-top: 10px; }
  .transport { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 12px; align-items: center; }
  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(150px, 100%), 1fr));
    gap: 6px 20px;
    align-items: center;
  }
  label { color: var(--_muted); font-size: 13px; }
  .slider { display: grid; grid-template-columns: minmax(0, 1fr) auto; column-gap: 8px; }
  .slider span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .value { color: var(--_text); font-weight: 600; }
  input { accent-color: var(--_target); margin: 0; }
  [type="range"] {
    grid-column: 1 / -1;
    width: 100%;
    height: 28px;
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
  }
  .toggle { display: flex; gap: 8px; align-items: center; min-height: 32px; color: var(--_text); font-size: 14px; }
  .toggle input { width: 18px; height: 18px; }
  .field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2px; }
  button, .field > :is(input, select) {
    height: 36px;
    padding: 0 10px;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: none;
    color: var(--_text);
    font: inherit;
    font-size: 14px;
  }
  /* Under 16px, phones zoom the page when a field takes focus. */
  @media (pointer: coarse) { .field > :is(input, select) { font-size: 16px; } }
  option { background: var(--_background); }
  button { cursor: pointer; }
  button:hover, [aria-pressed="true"] { background: color-mix(in srgb, var(--_target) 14%, transparent); }
  [aria-pressed="true"] { border-color: var(--_target); box-shadow: inset 0 0 0 1px var(--_target); }
  .icon { width: 44px; height: 44px; padding: 13px; border-radius: 50%; }
  .icon svg { display: block; fill: currentColor; }
  :focus-visible { outline: 2px solid var(--_target); outline-offset: 2px; }
`;
