import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { SetupError } from "../../cpp/toolchain/shell.js";

/** Runs as many at a time as there are cores. @param {string[][]} commands Each a program and its arguments. */
export async function runTogether(commands) {
  const waiting = commands.values();
  /** @type {string[]} */
  const failed = [];
  const work = async () => {
    for (const [program, ...args] of waiting) {
      const [status] = await once(spawn(program, args, { stdio: ["ignore", 2, 2] }), "close");
      if (status !== 0) failed.push(`\`${[program, ...args].join(" ").slice(0, 200)}\` failed`);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new SetupError(failed.join("\n"));
}
