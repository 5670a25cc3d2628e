import { css } from "lit";

// Nothing here is positioned, transformed or contained: any of those would paint the figure over a
// sticky header that has no z-index. Layers share one cell of a grid instead.
export const figureStyles = css`
  :host { display: block; min-width: 0; max-width: 100%; }
  :host(:not(:last-child)) { margin-bottom: 16px; }
  :host([hidden]), [hidden] { display: none; }
  * { box-sizing: border-box; }

  .frame {
    all: initial; /* nothing inherited from the page gets in, but for its direction */
    visibility: inherit;
    pointer-events: inherit;
    font-size: inherit; /* for a --damp-font-size in em */
    align-items: start;
  }
  .frame, .picture, .drawing, .labels { display: grid; grid-template-columns: minmax(0, 1fr); }
  .figure {
    /* Where a host sizes the figure to its content, it asks for 640px and will take any less. */
    width: 640px;
    min-width: 100%;
    max-width: 100%;
    color: var(--_text);
    color-scheme: light;
    font: var(--damp-font-size, 15px) / 1.3334 var(--damp-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
    break-inside: avoid;
    --_small: calc(13em / 15);
  }
  .scaled .figure { width: calc(640px / var(--_scale)); zoom: var(--_scale); }
  /* Firefox before 126 can scale only by a transform. */
  @supports not (zoom: 1) {
    .scaled .figure {
      width: 640px;
      min-width: calc(100% / var(--_scale));
      margin-inline: calc(50% - 50% / var(--_scale));
      scale: var(--_scale);
      transform-origin: top;
    }
  }
  .figure.dark { color-scheme: dark; }
  .figure:not([data-theme="auto"]), .backed { padding: 12px; border-radius: 8px; background: var(--_backing, var(--_background)); }
  /* Each piece of text runs the way of its own script. */
  p, span, b, button, option { unicode-bidi: plaintext; }
  p { margin: 0; }

  .picture > *, .drawing > *, .labels > * { grid-area: 1 / 1; }
  .drawing, .picture slot { height: 0; min-height: 100%; overflow: hidden; }
  .drawing { grid-template-rows: 100%; direction: ltr; pointer-events: none; }
  .surface > * { display: block; width: 100%; height: 100%; }
  .labels { align-items: start; font-size: var(--_small); line-height: 1.231; }
  .labels > * { display: flex; align-items: center; height: 0; max-width: 100%; }

  .readout { display: grid; grid-template-columns: minmax(0, 1fr); gap: 18px; }
  /* What is beside a long word moves to the next line before that word is broken. */
  .heading { display: flex; flex-wrap: wrap; gap: 0 12px; font-weight: 600; overflow-wrap: break-word; }
  .heading > :first-child { flex: 1; max-width: 100%; }
  .heading > :last-child { min-width: min-content; max-width: 60%; margin-inline-start: auto; }
  .caption { min-height: calc(16em / 13 + 4px); padding-block: 1px 3px; color: var(--_muted); font-size: var(--_small); line-height: 1.231; }
  .readout code {
    display: block;
    width: fit-content;
    margin-block: 1px 2px;
    padding: 2px 6px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--_line) 14%, transparent);
    font: calc(12em / 15) / 1.4 ui-monospace, Menlo, Consolas, monospace;
    direction: ltr;
  }
  .panel { height: calc(var(--_height) * 1em / 15); }
  .panel.flexible { height: calc(var(--_height) * var(--_squeeze, 1) * 1em / 15); }
  .grab { cursor: ew-resize; touch-action: pan-y pinch-zoom; user-select: none; -webkit-user-select: none; }

  [part="error"] {
    margin-top: 10px;
    padding: 2px 10px;
    border-inline-start: 3px solid;
    color: var(--_error);
    font-size: calc(14em / 15);
  }
  [data-outdated] .surface { opacity: 0.3; }

  /* The author's content covers the picture's place until it is drawn, so nothing shifts. */
  .picture slot { display: block; }
  .picture ::slotted(img) { max-width: 100%; max-height: 100%; object-fit: contain; }
  .figure:not(.drawn) .layout { opacity: 0; }
  .drawn .picture slot, [data-failed] .drawing { display: none; }
  [data-failed] .picture slot { height: auto; }

  .figure.printing { min-width: 0; max-width: min(100%, 620px); }
  @media print {
    .frame .figure { background: var(--_background); print-color-adjust: exact; -webkit-print-color-adjust: exact; }
    .figure:not(.drawn) > :not(.picture, [part="error"]), .figure:not(.drawn) .layout { display: none; }
    .icon { visibility: hidden; }
    .picture slot { height: auto; }
  }
`;
