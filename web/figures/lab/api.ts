import {
  type FigureElement,
  type Part,
  type Playable,
  playbackAttributes,
  stageAttributes,
} from "../../stage/api.js";
import {
  type Attribute,
  anyTime,
  choice,
  controlList,
  number,
  rate,
  rates,
  type SettingsOf,
  seconds,
} from "../../stage/attributes/kinds.js";
import { examples } from "./examples.js";

/** Any text is allowed here, so that the reader keeps their field and can correct it. */
const text = (initial: string, allowed: string, longest: number): Attribute<string> => ({
  initial,
  longest,
  parse: (typed) => typed.replace(/\r\n?/g, "\n"),
  allowed: (locale) => locale.text(allowed),
});

export const engineNames = [
  "auto",
  "three",
  "phaser",
  "pixi",
  "babylon",
  "p5",
  "javascript",
  "unity",
  "godot",
  "godot-csharp",
  "csharp",
  "unreal",
  "raylib",
  "cpp",
  "bevy",
  "macroquad",
  "rust",
] as const;

export const attributes = {
  ...stageAttributes,
  /** The reader's code: a line, a function or a whole file. */
  code: text(examples.exampleFixed, "allowedCode", Number.POSITIVE_INFINITY),
  /** The name of the file, if `code` is a whole one. Opening a file sets it. */
  fileName: text("", "allowedFileName", 1000),
  /** Values for the names that the code does not define. The reader's fields set it. */
  values: text("", "allowedValues", 1000),
  /** The engine that the code is for. `auto` tells it from the code. */
  engine: choice("auto", engineNames),
  /** How often code runs that does not say so itself: each drawn frame, or at a fixed step. */
  runs: choice("auto", ["auto", "frame", "fixed"]),
  /** The number of the line to race, and perhaps a column. By default, the worst line. */
  site: text("", "allowedSite", 20),
  /** The frame rates to race. The verdict always covers 24 to 240. */
  fps: rates(1, 8),
  /** The frame rate at which the code feels right. The fix moves as the code does at that rate. */
  tunedAt: rate(60),
  /** Seconds since the target moved, held within the duration. */
  time: anyTime(0.3),
  /** The end of the time slider. */
  duration: seconds(1.2, 0.01, 10),
  /** A frame of the race lasts from 1 - jitter to 1 + jitter of the usual time. */
  jitter: number(0, 0, 1),
  /** The length of the race's first frame. */
  hitch: seconds(0, 0, 60),
  /** The sliders to show: all, or those named. */
  controls: controlList(["fps", "tunedAt", "jitter", "hitch", "duration"]),
  ...playbackAttributes,
};

export const ownParts: Part[] = ["play", "field", "code"];

export type Settings = SettingsOf<typeof attributes>;

export interface LabState {
  /** Whether the chosen line has no finding, and `spread` is under 1e-9. */
  independent: boolean;
  /** That of `frameRateSpread`, with its defaults. */
  spread: number;
  /** Of the decay that closes as much of the gap in the first frame at `tuned-at`, if there is one. */
  halfLife: number | null;
  /** The new statement that is shown, be it a fix or a suggestion. Null if none is shown. */
  fix: string | null;
  /** As those of `dampkit check`, the worst first. */
  findings: {
    line: number;
    column: number;
    kind: "factor" | "scaled" | "step" | "count" | "loop" | "euler" | "misuse";
    severity: "error" | "warning" | "unsure";
    halfLife: number | null;
    drift: number | null;
    message: string;
    fix: string | null;
    suggestion: string | null;
    /** The lines that a loop reaches. */
    related?: { line: number; column: number }[];
  }[];
}

/** The reader's own smoothing code, raced at several frame rates, with a verdict and a fix. */
export interface DampLabElement extends FigureElement<LabState>, Playable, Settings {
  /** Resolves when `state`, or the error shown, is that of the present `code`. Until then `state` is null. */
  readonly judged: Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "damp-lab": DampLabElement;
  }
  interface DampkitSettings {
    "damp-lab": Settings;
  }
}
