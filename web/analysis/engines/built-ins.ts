// What an engine makes of a chain of names. The same few chains come up again and again.
import { remembered } from "../collections.js";
import { constantOf } from "./calls.js";
import { type Engine, units } from "./engine.js";

/** `number` is a constant's value, or a clock's units in a second. */
export interface BuiltIn {
  role: "clock" | "timestamp" | "number";
  number: number;
}

export const builtInOf = remembered((engine: Engine) =>
  remembered((chain: string): BuiltIn | undefined => {
    const unitIn = (list: Engine["clocks"]) => list.find(([name]) => name.test(chain))?.[1];
    const [clock, timestamp] = [unitIn(engine.clocks), unitIn(engine.timestamps)];
    if (clock) return { role: "clock", number: units[clock] };
    if (timestamp) return { role: "timestamp", number: units[timestamp] };
    const number = engine.fixedStep?.[0].test(chain) ? engine.fixedStep[1] : constantOf(chain);
    return number === undefined ? undefined : { role: "number", number };
  }),
);

export const knownCalls = remembered((engine: Engine) =>
  remembered((chain: string) => engine.calls.filter(({ name }) => name.test(chain))),
);
