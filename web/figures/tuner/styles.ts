import { css } from "lit";

export const styles = css`
  /* Room to wrap, so that the controls below hold still. */
  [part="readout"] { display: grid; grid-template-columns: minmax(0, 1fr); min-height: 4em; }
  [part="readout"] > * { grid-area: 1 / 1; }
  .sentence { font-weight: 600; }
  .equivalents { color: var(--_muted); font-size: var(--_small); }
  .withheld { visibility: hidden; }

  .presets, .converter, .fields, .bar { display: flex; flex-wrap: wrap; gap: 0.5em; }
  .presets button { flex: 1; padding: 0.3em; }
  .presets span { display: block; color: var(--_muted); }
  .converter, .bar { margin-top: 0.5em; }
  .converter, .fields, .bar { align-items: end; }
  .fields { flex: 1 1 20em; }
  .field { flex: 1 1 8em; }
  .fields .field { flex-basis: 5em; }
  .converter .menu { flex: 4 1 22em; }
  ::placeholder { color: var(--_muted); }
  .bar button { min-width: 6em; }
  .bar button:disabled { border-style: dashed; background: none; color: var(--_muted); cursor: default; }
  pre {
    margin: 0.6em 0 0;
    padding: 0.9em;
    overflow-x: auto;
    border-radius: 6px;
    background: color-mix(in srgb, var(--_line) 12%, transparent);
    font: var(--_small) / 1.46 ui-monospace, Menlo, Consolas, monospace;
    direction: ltr;
    tab-size: 4;
  }
`;
