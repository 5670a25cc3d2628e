import { css } from "lit";

export const figureStyles = css`
  :host { display: block; min-width: 0; max-width: 100%; }
  :host([hidden]), [hidden] { display: none; }
  * { box-sizing: border-box; }

  /* Where a host sizes the figure to its content, it asks for 640px and will take any less. */
  .frame { display: grid; grid-template-columns: minmax(0, 1fr); }
  .figure {
    all: initial; /* nothing inherited from the page gets in */
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    display: block;
    container-type: inline-size;
    contain-intrinsic-inline-size: 640px;
    color: var(--_text);
    color-scheme: light;
    font: 15px / 20px var(--damp-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  .figure.dark { color-scheme: dark; }
  .figure:not([data-theme="auto"]) { padding: 12px; border-radius: 8px; background: var(--_background); }

  .picture { position: relative; }
  .drawing, .surface, .labels, slot { position: absolute; inset: 0; }
  .drawing { pointer-events: none; }
  .surface > * { position: absolute; width: 100%; height: 100%; }
  .labels { overflow: hidden; }
  .labels > * {
    position: absolute;
    max-width: 100%;
    overflow: hidden;
    font-size: 13px;
    line-height: 16px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .readout { display: grid; grid-template-columns: minmax(0, 1fr); gap: 18px; }
  .heading { display: flex; gap: 12px; justify-content: space-between; font-weight: 600; }
  .heading > :last-child { flex: none; }
  .caption { min-height: 20px; padding-block: 1px 3px; color: var(--_muted); font-size: 13px; line-height: 16px; }
  .panel { height: calc(var(--_height) * 1px); }
  .grab { cursor: ew-resize; touch-action: pan-y pinch-zoom; user-select: none; -webkit-user-select: none; }
  p { margin: 0; }

  [part="error"] {
    margin-top: 10px;
    padding: 2px 10px;
    border-left: 3px solid;
    color: var(--_error);
    font-size: 14px;
  }
  [data-outdated] .surface { opacity: 0.3; }

  /* The author's content covers the picture's place until it is drawn, so nothing shifts. */
  slot { display: block; overflow: hidden; }
  ::slotted(img) { max-width: 100%; max-height: 100%; object-fit: contain; }
  .figure:not(.drawn) .layout { opacity: 0; }
  .drawn slot, [data-failed] .drawing { display: none; }
  [data-failed] slot { position: static; }

  .printing { max-width: 620px; }
  @media print {
    .figure { background: var(--_background); print-color-adjust: exact; -webkit-print-color-adjust: exact; }
    .figure:not(.drawn) > :not(.picture, [part="error"]), .figure:not(.drawn) .layout { display: none; }
    .icon { visibility: hidden; }
    slot { position: static; }
  }
`;
