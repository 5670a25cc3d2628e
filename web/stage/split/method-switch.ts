import { css, html } from "lit";

export const methodSwitchStyles = css`
  .methods { display: flex; gap: 6px; margin-inline: 10px 2px; }
  .methods button { flex: 1; min-height: 44px; padding: 0 4px; }
`;

/** So that the keys still reach the picture after a click on the switch. */
const keepFocus = (event: Event) => event.preventDefault();

/** A button for each method, with the one in use pressed. */
export function methodSwitch<Method extends string>(
  label: string,
  methods: readonly Method[],
  current: Method,
  nameOf: (method: Method) => string,
  choose: (method: Method) => void,
): unknown {
  const buttons = methods.map(
    (method) =>
      html`<button part="button" type="button" aria-pressed=${method === current} @click=${() => choose(method)}>${nameOf(method)}</button>`,
  );
  return html`<div class="methods" role="group" aria-label=${label} @mousedown=${keepFocus}>${buttons}</div>`;
}
