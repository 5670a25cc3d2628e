import { html } from "lit";
import { live } from "lit/directives/live.js";

export const textField = (
  label: string,
  text: string,
  placeholder: string,
  set: (text: string) => void,
  finish: () => void,
) =>
  html`<label class="field">
    <span>${label}</span>
    <input
      part="field"
      inputmode="decimal"
      autocomplete="off"
      placeholder=${placeholder}
      .value=${live(text)}
      @input=${(event: Event) => set((event.target as HTMLInputElement).value)}
      @change=${finish}
      @blur=${finish}
    />
  </label>`;
