// What the analysis must know of an engine. Patterns match a chain as `dotted` spells it.
import type { LanguageName } from "../syntax.js";
import type { KnownCall } from "./calls.js";

/** How often code runs: for each drawn frame, at a fixed step, or on some occasion. */
export type Pace = "frame" | "fixed" | "once";

/** How many of each make a second. PixiJS counts in frames at 60 fps. */
export const units = { s: 1, ms: 1000, frames: 60 };
export type Unit = keyof typeof units;

export const unitOfScale = (scale: number | undefined): Unit | undefined =>
  (Object.keys(units) as Unit[]).find((unit) => units[unit] === scale);

/** How the engine calls a function. */
export interface Entry {
  pace: Pace;
  /** The parameter that holds the frame's time, or else the time since some start. */
  clock?: { index: number; unit: Unit; isTimestamp?: boolean };
  /** Names for the parameters up to the clock, if a fix may add them. */
  parameters?: string[];
}

/** A function that the engine finds by its name. */
export interface Callback extends Entry {
  names: string[];
  /** Matches a base of its class. With no base that is "", and then nothing else may call it. */
  base?: RegExp;
  /** What the text of its file must have. */
  needs?: RegExp;
}

/** A call that hands functions to the engine. */
export interface Registration extends Entry {
  call: RegExp;
  /** Matches the first argument. */
  schedule?: RegExp;
  /** Whether it asks for one frame, so that only a function which asks again is a loop. */
  isForOneFrame?: boolean;
}

/** The frame's time, as a fix writes it. */
export interface ClockText {
  text: string;
  unit: Unit;
  isDouble?: boolean;
  /** A parameter that the function must gain for it. */
  parameter?: string;
}

/** What an engine may ask, to say how its clock is reached from a function. */
export interface Surroundings {
  /** Of the function's class. */
  bases: string[];
  /** The `a` of `a.draw = …`, if the function is or lies within such a one. */
  owner?: string;
  parameters: { name: string; declared?: string }[];
  /** The call that registered it, if what that call names is in scope. */
  registeredBy?: string;
  imports: string[];
  /** Of the function, and of its file. */
  body: string;
  text: string;
  isStatic: boolean;
  isDouble: boolean;
  /** Whether any file of the project has this word. */
  mentions(word: string): boolean;
  /** Whether the project calls this with nothing before it, and does not define it. */
  isGlobalCall(name: string): boolean;
}

/** How arithmetic is written. */
export interface Maths {
  exp: string;
  pow: string;
  max: string;
  /** After each number. */
  suffix: string;
}

export interface Engine {
  name: string;
  language: LanguageName;
  /** Words that give it away. */
  signs: string[];
  /** What gives it away in a few lines of code, whose language is not known. */
  habit: RegExp;
  /** The frame's time as its users write it, for lines that have no function around them. */
  usualClock: ClockText;
  callbacks: Callback[];
  registrations: Registration[];
  /** Words of a loop that runs once for each drawn frame. */
  loopWords: string[];
  /** Where the frame's time is read. */
  clocks: [RegExp, Unit][];
  /** Where the time since some start is read. */
  timestamps: [RegExp, Unit][];
  /** The length of a fixed step, and of that step by default. */
  fixedStep?: [RegExp, number];
  /** The clock of a function that has none in a variable. */
  clockFor?(surroundings: Surroundings): ClockText | undefined;
  /** For an engine whose versions differ in what a clock parameter is: how to read this one. */
  clockIn?(parameter: string, surroundings: Surroundings): string | undefined;
  /** Whether the clock reads 0 after this much of a function's text. */
  isClockSpent?(before: string): boolean;
  /** Text in a file which says that its frame callback does not run in every frame. */
  throttle?: RegExp;
  /** Its own types that hold whole numbers. */
  wholeTypes?: RegExp;
  /** The first that fits counts. */
  calls: KnownCall[];
  /** Whether `a.lerp(b, t)` changes `a`. If this is not known, only an unused result says so. */
  changesInPlace?: boolean;
  /** Second names for one property, such as a getter's that differs from its setter's. */
  synonyms?: Record<string, string>;
  /** True for one frame only: a key going down, an event, or a timer running out. */
  occasion?: RegExp;
  /** The calls and settings that cap the frame rate. */
  caps?: string[];
  maths: Maths;
  doubleMaths?: Maths;
  /** What a file with imports must mention for those to be in scope. */
  mathsScope?: RegExp;
  /** What a file must include for those, unless it has one of the headers that do. */
  mathsHeader?: { name: string; alreadyIn: RegExp };
}
