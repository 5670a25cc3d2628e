// Follows the page around a figure, whatever the page uses to switch its own theme.

import { type CSSResult, css, html, unsafeCSS } from "lit";
import { disconnectOn, selfAndAncestors } from "../page/dom.js";

/** The light and dark defaults of some `--damp-*` colours. */
export type Inks = Record<string, string[]>;

/** Those used for text reach 4.5:1. */
export const inks = {
  background: ["#ffffff", "#0d1117"],
  text: ["#1f2328", "#e6edf3"],
  muted: ["#59636e", "#9ba5b0"],
  line: ["#848d97", "#6e7681"],
  target: ["#08786f", "#39c5bb"],
  error: ["#b3261e", "#ff8f87"],
  "rate-1": ["#bc4c00", "#f0883e"],
  "rate-2": ["#0969da", "#58a6ff"],
  "rate-3": ["#8250df", "#bc8cff"],
  "rate-4": ["#1a7f37", "#56d364"],
  "rate-5": ["#bf3989", "#f778ba"],
  "rate-6": ["#8a6500", "#e3b341"],
  "rate-7": ["#cf222e", "#ff7b72"],
  "rate-8": ["#424a53", "#c9d1d9"],
};

export type Ink = keyof typeof inks;
/** sRGB, each from 0 to 1. */
export type Colour = [red: number, green: number, blue: number];
export type Palette = Record<Ink, Colour>;

export function inkStyles(table: Inks): CSSResult {
  const perInk = (rule: (ink: string) => string) =>
    unsafeCSS(Object.keys(table).map(rule).join(""));
  return css`
    .figure { ${perInk((ink) => `--_${ink}: ${table[ink][0]};`)} }
    .figure.dark { ${perInk((ink) => `--_${ink}: ${table[ink][1]};`)} }
    ${perInk((ink) => `.swatch.${ink} { box-shadow: 0 0 var(--damp-${ink}); }`)}
  `;
}

// No event reports a change of colour, but a transition does: hence the one on each swatch.
// A shadow is `none` without a colour, so even a change to `transparent` is reported.
export const themeStyles = css`
  ${inkStyles(inks)}
  .swatch, .sampler { forced-color-adjust: none; }
  .swatch { display: block; visibility: hidden; transition: box-shadow 1ms; }
  .swatch.page { transition: color 1ms; }
`;

/** Goes outside `.figure`, where only the page can change its colours. */
export const swatchesOf = (table: Inks): unknown =>
  html`<i class="swatch page">${Object.keys(table).map((ink) => html`<i class="swatch ${ink}"></i>`)}</i><i class="sampler" hidden></i>`;

/** sRGB and, if it is given, alpha. */
function channels(colour: string): number[] {
  if (colour.includes("#"))
    return (colour.match(/\w\w/g) ?? []).map((pair) => Number(`0x${pair}`) / 255);
  const numbers = colour.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [0, 0, 0];
  return colour.startsWith("rgb") ? numbers.map((n, i) => (i < 3 ? n / 255 : n)) : numbers;
}

const cssOf = ([red, green, blue, alpha = 1]: number[]) =>
  `rgba(${[red * 255, green * 255, blue * 255, alpha]})`;

function over([red, green, blue, alpha = 1]: number[], behind: number[]): number[] {
  return [red, green, blue].map((channel, i) => channel * alpha + behind[i] * (1 - alpha));
}

const lightness = ([red, green, blue]: number[]) => 0.3 * red + 0.59 * green + 0.11 * blue;

interface Page {
  isDark: boolean;
  /** The plain colour behind the figure, if the page has painted one. */
  backdrop?: number[];
}

export class Theme {
  palette: Palette | undefined;
  readonly #host: HTMLElement;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Calls `check` whenever the colours may have changed. */
  watch(signal: AbortSignal, check: () => void): void {
    const host = this.#host;
    const ancestors = disconnectOn(signal, new MutationObserver(check));
    const ownStyling = { attributeFilter: ["class", "style", "theme", "lang"] };
    for (const element of selfAndAncestors(host)) {
      ancestors.observe(element, element === host ? ownStyling : { attributes: true });
    }
    for (const query of ["(prefers-color-scheme: dark)", "print"]) {
      matchMedia(query).addEventListener("change", check, { signal });
    }
    const swatchChanged = (event: Event) => {
      event.stopPropagation();
      check();
    };
    const pageChanged = ({ target }: Event) => (target as Element).contains(host) && check();
    host.shadowRoot?.addEventListener("transitionend", swatchChanged, { signal });
    host.ownerDocument.addEventListener("transitionend", pageChanged, { signal });
  }

  /**
   * Reads the colours again, and says whether they changed. It decides from what is outside
   * `.figure` and styles only what is inside, so it cannot set itself off.
   */
  refresh(wanted: "auto" | "light" | "dark", isPrinting: boolean): boolean {
    const hostStyle = getComputedStyle(this.#host);
    const given = (ink: string, isDark: boolean) => {
      const value = hostStyle.getPropertyValue(`--damp-${ink}`);
      if (!CSS.supports("color", value)) return undefined;
      // The page's text may be too light for paper.
      const colour = isPrinting ? value.replace(/currentcolor/gi, "CanvasText") : value;
      return this.#sample(colour, isDark ? "dark" : "light");
    };

    const isAuto = wanted === "auto";
    // Paper is white, whatever the page was on screen.
    const page: Page = isPrinting ? { isDark: false } : this.#page();
    const isDarkBehind = isAuto ? page.isDark : wanted === "dark";
    const backing = given("background", isDarkBehind);
    const usual = channels(inks.background[Number(isDarkBehind)]);
    const behind = isAuto || backing ? (page.backdrop ?? usual) : usual;
    const background = backing ? over(backing, behind) : behind.slice(0, 3);
    const isDark = isAuto ? lightness(background) <= 0.5 : isDarkBehind;

    const figure = this.#find(".figure");
    const set = (name: string, colour?: number[]) =>
      figure.style.setProperty(`--_${name}`, colour ? cssOf(colour) : "");
    const names = [...this.#find(".swatch.page").children].map((each) => each.classList[1]);
    for (const ink of names) set(ink, ink === "background" ? background : given(ink, isDark));
    set("backing", backing);
    figure.classList.toggle("backed", backing !== undefined);
    figure.classList.toggle("dark", isDark);

    const previous = JSON.stringify(this.palette);
    const style = getComputedStyle(figure);
    const colourOf = (ink: string) =>
      over(channels(style.getPropertyValue(`--_${ink}`)), background);
    this.palette = Object.fromEntries(names.map((ink) => [ink, colourOf(ink)])) as Palette;
    return JSON.stringify(this.palette) !== previous;
  }

  #page(): Page {
    const text = lightness(this.#sample(getComputedStyle(this.#host).color));
    // Grey text suits either theme, so then a colour that may be covered up is the better clue.
    const guess = (clue?: number[]) => ({
      isDark: clue && text > 0.3 && text < 0.75 ? lightness(clue) <= 0.5 : text > 0.58,
    });
    for (const element of selfAndAncestors(this.#host)) {
      const { backgroundColor, backgroundImage } = getComputedStyle(element);
      const colour = this.#sample(backgroundColor);
      const backdrop = (colour[3] ?? 1) > 0.5 ? colour : undefined;
      if (backgroundImage !== "none") return guess(backdrop);
      if (backdrop) return { isDark: lightness(backdrop) <= 0.5, backdrop };
    }
    return guess(this.#sample("Canvas"));
  }

  /** Resolves any CSS colour, in the page's colour scheme unless another is named. */
  #sample(colour: string, scheme = ""): number[] {
    // Computed colours mostly have this form, and need no more work.
    if (/^rgba?\(\d+, \d+, \d+(, [\d.]+)?\)$/.test(colour)) return channels(colour);
    const sampler = this.#find(".sampler");
    sampler.style.cssText = "";
    sampler.style.colorScheme = scheme;
    // A mix computes to `color(srgb r g b)`, whatever went into it.
    sampler.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
    return channels(getComputedStyle(sampler).color);
  }

  #find(selector: string): HTMLElement {
    return this.#host.shadowRoot?.querySelector(selector) as HTMLElement;
  }
}
