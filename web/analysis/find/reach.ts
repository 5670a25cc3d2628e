// Which files are worth parsing. Most of a project never runs in a frame.
import { engines } from "../engines/index.js";
import type { Source } from "../report.js";
import { contains, type LanguageName } from "../syntax.js";
import type { Func, Outline } from "./outline.js";
import type { Schedules } from "./pace.js";

/** A file with one of these may hold a site that nothing is seen to call. */
const smoothing =
  /lerp|interp(To|olate_with)|linear_?interpolate|damp|nudge|toward|friction|^mix$|^_?(dt|delta(_?time)?|update|tick)$/i;

/** Those with a frame callback or a sign of smoothing, and those that such a callback calls into. */
export function filesInPlay(
  language: LanguageName,
  schedules: Schedules,
  onParsed: (source: Source) => void,
): Set<Outline> {
  const { lookup } = schedules;
  const { project } = lookup;
  const entryWords = new Set(
    engines[language].flatMap(({ callbacks, registrations, loopWords }) => [
      ...callbacks.flatMap(({ names, pace }) => (pace === "frame" ? names : [])),
      ...registrations.flatMap(({ word, pace }) => (pace === "frame" ? word : [])),
      ...loopWords.map((words) => words.split(" ")[0]),
    ]),
  );
  const files = new Set<Outline>();
  const reached = new Set<Func>();
  for (const source of project.sourcesWithAny(
    (word) => entryWords.has(word) || smoothing.test(word),
  )) {
    const file = project.outlineOf(source);
    onParsed(source);
    if (!file) continue;
    files.add(file);
    for (const func of file.funcs)
      if (schedules.fromEngine(func)?.pace === "frame") reached.add(func);
    for (const handover of [...file.handovers.values()].flat()) {
      if (handover.registration.pace !== "frame") continue;
      for (const func of lookup.functionsNamed(handover.node, handover.func)) reached.add(func);
    }
  }
  const followed = new Set<Func[]>();
  for (const func of reached) {
    files.add(func.file);
    contains(func.node, (node) => {
      const funcs = node.type === "call" && lookup.targetsOf(node, func).funcs;
      if (funcs && funcs.length > 0 && !followed.has(funcs))
        for (const callee of funcs) reached.add(callee);
      if (funcs && funcs.length > 1) followed.add(funcs);
      return false;
    });
  }
  return files;
}
