import { css } from "lit";

// Whatever changes with a keystroke has room kept for it, so that nothing jumps.
export const styles = css`
  pre, textarea, .field code {
    margin: 0;
    font: var(--_small) / 1.46 ui-monospace, Menlo, Consolas, monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    direction: ltr;
    tab-size: 2;
  }
  .bar { display: flex; gap: 12px; justify-content: space-between; align-items: end; margin-bottom: 6px; }
  .bar .field { max-width: 50%; font-size: var(--_small); }
  .editor, .result { display: grid; grid-template-columns: minmax(0, 1fr); }
  .editor > * {
    grid-area: 1 / 1;
    min-height: calc(4.38em + 18px);
    max-height: calc(10.22em + 18px);
    padding: 8px 10px;
    border: 1px solid var(--_line);
    border-radius: 6px;
    font-size: calc(14em / 15);
  }
  .editor pre { overflow: hidden; opacity: 0; pointer-events: none; }
  textarea { width: 100%; background: none; color: inherit; resize: none; }
  /* Under 16px, phones zoom the page when a field takes focus. */
  @media (pointer: coarse) { .editor > * { font-size: max(16px, 1em); } }

  .names { display: flex; flex-wrap: wrap; gap: 4px 10px; align-items: center; min-height: calc(1.3em + 48px); padding-block: 4px; }
  .names .field { flex: 0 1 7.5em; }
  .field code { overflow: hidden; font-size: 1em; line-height: 1.2; white-space: nowrap; text-overflow: ellipsis; }
  .reading { flex: 1 1 8em; min-width: 0; color: var(--_muted); font-size: var(--_small); }
  .reading pre { display: inline; color: var(--_text); font-size: 1em; line-height: 1; }

  /* The message takes the verdict's place. */
  .result > :is(.readout, [part="error"]) { grid-area: 1 / 1; }
  .result > [part="error"] { align-self: start; margin: 0; }
  .readout { gap: 12px; }
  .readout > :first-child { display: grid; grid-template: auto 1fr auto / minmax(0, 1fr); }
  /* Three lines on a phone, and two once the figure is wide enough. */
  .readout > :first-child .caption { min-height: calc(2.47em + 4px); }
  @media (max-width: 520px) { .readout > :first-child .caption { min-height: calc(3.7em + 4px); } }
  .withheld :is(.heading, .caption, .fix) { visibility: hidden; }
  .picture:has(.withheld) .surface { opacity: 0.3; }

  .fix {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    align-items: center;
    min-height: calc(2.6em + 16px);
    margin-top: 6px;
    padding: 8px 10px;
    border-radius: 6px;
    background: color-mix(in srgb, var(--_line) 12%, transparent);
  }
  .fix pre { flex: 1 1 min-content; min-width: 0; overflow-wrap: break-word; }
  .fix p { font-size: var(--_small); }
  .fix button { min-width: 5.2em; max-width: 40%; }
`;
