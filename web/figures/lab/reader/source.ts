import { Problem, type Values } from "../../../stage/voice.js";

/** A stretch of the reader's text. */
export interface Place {
  at: number;
  end: number;
}

/** Why there is no verdict. `key` names the string that says so. */
export class Refusal extends Problem {
  readonly key: string;

  constructor(key: string, values: Values = {}) {
    super((voice) => {
      const problem = voice.say(key, values);
      return "line" in values ? voice.say("atPlace", { ...values, problem }) : problem;
    });
    this.key = key;
  }
}

const longestQuote = 32;

export function positionOf(code: string, at: number): Values {
  const lines = code.slice(0, at).split("\n");
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

export function refusalAt(code: string, { at, end }: Place, key: string): Refusal {
  const whole = code.slice(at, end).trim().replace(/\s+/g, " ");
  const text = whole.length > longestQuote ? `${whole.slice(0, longestQuote)}…` : whole;
  return new Refusal(key, { ...positionOf(code, at), text });
}
