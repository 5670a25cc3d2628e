// What a project tells its engine, such as a frame rate or a time scale.
import { remembered, rememberedWeakly } from "../collections.js";
import type { Context, Project } from "../find/facts.js";
import type { Value } from "../find/values.js";
import { endingIn } from "./project.js";

export interface Setting {
  value: Value | undefined;
  context: Context;
}

const settingsIn = rememberedWeakly((project: Project) =>
  remembered((chain: string): Setting[] =>
    endingIn(project, chain).flatMap((path) => [
      ...path.stores.filter(({ value }) => value.role !== "routine"),
      ...path.file.funcs
        .flatMap(({ calls }) => calls.filter(({ callee }) => callee === path))
        .map(({ args, context }) => ({ value: args[0], context })),
    ]),
  ),
);

/** Where the project sets or calls any of these chains, and with what. */
export const settingsOf = (project: Project, chains: string[] = []): Setting[] =>
  chains.flatMap(settingsIn(project));
