// The chase's rows. Each has its step in cpp/include/dampkit/figures/chase.hpp, under the same name.
import { shortestFractionHalfLife } from "../../core/figure-maths.js";
import { fromHalfLife } from "../../core/index.js";
import { stageStrings } from "../../stage/voice.js";

export interface MethodEntry {
  name: string;
  /** The key of the line under the name, and its English. */
  caption: readonly [key: string, text: string];
  /** The settings that tune it. */
  dials: readonly ("factor" | "halfLife")[];
  /** What `{share}` stands for in the caption. */
  share?(settings: { factor: number; halfLife: number }): number;
  shortestHalfLife?: number;
  /** Whether passing the target is its fault, and not its nature. */
  mustNotOvershoot?: boolean;
}

const sine = { caption: ["sineDetail", "an undamped spring"], dials: ["halfLife"] } as const;
const ball = { caption: ["ballDetail", "thrown to just reach the target"], dials: [] } as const;

const entries = {
  fixed: {
    name: stageStrings.fixed,
    caption: ["fixedDetail", "closes {share} of the gap every frame"],
    dials: ["factor"],
    share: ({ factor }) => factor,
  },
  scaled: {
    name: stageStrings.scaled,
    caption: ["scaledDetail", "closes {rate} × dt of the gap every frame"],
    dials: ["halfLife"],
    mustNotOvershoot: true,
  },
  decay: {
    name: stageStrings.decay,
    caption: ["decayDetail", "closes half the gap every {halfLife}"],
    dials: ["halfLife"],
  },
  fraction: {
    name: stageStrings.fraction,
    caption: ["fractionDetail", "closes {share} of the gap every second"],
    dials: ["halfLife"],
    share: ({ halfLife }) => fromHalfLife("fractionPerSecond", halfLife),
    shortestHalfLife: shortestFractionHalfLife,
  },
  sine: { name: "Sine, exact step", ...sine },
  "sine-euler": { name: "Sine, Euler step", ...sine },
  ball: { name: "Ball, exact step", ...ball },
  "ball-euler": { name: "Ball, Euler step", ...ball },
} satisfies Record<string, MethodEntry>;

export type Method = keyof typeof entries;
export const methods: Record<Method, MethodEntry> = entries;
