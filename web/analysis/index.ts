// The analysis of a whole project: read, find, measure, fix.

import { engines } from "./engines/index.js";
import { mayHoldSite } from "./find/candidates.js";
import { Lookup } from "./find/lookup.js";
import { Schedules } from "./find/pace.js";
import { Project } from "./find/project.js";
import { type Cap, capsIn } from "./judge/cap.js";
import { type Draft, draftsOf, findingOf } from "./judge/findings.js";
import { judgeFile } from "./judge/judge.js";
import { relate } from "./judge/relations.js";
import { noteUses, type Uses, withdrawIfShared } from "./judge/uses.js";
import { inEnglish } from "./messages.js";
import { type Finding, type Options, type Report, type Source, worstFirst } from "./report.js";
import type { LanguageName } from "./syntax.js";

const usualRate = 60;

/** Trees take about ten times the memory of their text, so no more text than this is held for long. */
const mostHeld = 300_000;

const schedulesOf = (project: Project) => new Schedules(new Lookup(project));

export function analyse(sources: Source[], { tunedAt, onProgress }: Options = {}): Report {
  const projects = (Object.keys(engines) as LanguageName[]).map((language) => {
    const own = sources.filter((source) => source.language === language);
    return { language, own, project: new Project(language, own) };
  });
  const caps = projects.flatMap(({ language, project }) => {
    const words = engines[language].flatMap((engine) => engine.caps ?? []);
    const schedules = schedulesOf(project);
    return [...new Set(words.flatMap((word) => project.filesWith(word)))].flatMap((file) =>
      capsIn(file, schedules),
    );
  });
  const cappedAt = new Set(caps.map(({ fps }) => fps)).size === 1 ? caps[0].fps : undefined;
  const rate = tunedAt ?? cappedAt ?? usualRate;

  let done = 0;
  const findings = projects.flatMap(({ project, own }) =>
    findingsIn(project, own, rate, () => onProgress?.(++done)),
  );
  const skipped = projects.flatMap(({ project }) =>
    [...project.skipped].map(([file, reason]) => ({ file, reason })),
  );
  const isCapNews = caps.length > 0 && findings.some(({ kind }) => kind);
  const notes = isCapNews ? [noteOn(caps[0], tunedAt === undefined && rate !== usualRate)] : [];
  return { findings: findings.sort(worstFirst), notes, skipped, tunedAt: rate };
}

function findingsIn(
  project: Project,
  sources: Source[],
  tunedAt: number,
  onFile: () => void,
): Finding[] {
  const options = { schedules: schedulesOf(project), given: new Map(), tunedAt };
  const uses: Uses = { summed: new Set(), pushedIn: new Map() };
  const drafts: Draft[] = [];
  let finished = 0;
  for (const source of sources) {
    try {
      const file = mayHoldSite(source.text, project.engineOf(source)) && project.outlineOf(source);
      if (file) {
        const judged = judgeFile(file, options);
        relate(judged, options);
        noteUses(judged, uses);
        for (const draft of draftsOf(file, judged, options).values()) drafts.push(draft);
        finished += source.text.length;
      }
    } catch (error) {
      // One file must never stop the rest.
      project.skipped.set(source.path, `dampkit failed on it (${error})`);
    }
    onFile();
    // Only when most of what is held is done with, as the rest may have to be parsed again.
    if (finished > mostHeld && finished > project.parsed / 2) {
      project.forget();
      options.schedules = schedulesOf(project);
      finished = 0;
    }
  }
  project.forget();
  return drafts.map((draft) => findingOf(withdrawIfShared(draft, uses)));
}

function noteOn({ fps, place }: Cap, setsTunedRate: boolean): string {
  const keys = setsTunedRate ? (["capped", "cappedAndTuned"] as const) : (["capped"] as const);
  return keys.map((key) => inEnglish({ key, values: { cap: fps, place } })).join(" ");
}
