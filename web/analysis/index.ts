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
import { type Options, type Report, type Source, worstFirst } from "./report.js";
import type { LanguageName } from "./syntax.js";

const usualRate = 60;

export function analyse(sources: Source[], { tunedAt, onProgress }: Options = {}): Report {
  const projects = (Object.keys(engines) as LanguageName[]).map((language) => {
    const own = sources.filter((source) => source.language === language);
    return { language, own, schedules: new Schedules(new Lookup(new Project(language, own))) };
  });
  const caps = projects.flatMap(({ language, schedules }) => {
    const words = engines[language].flatMap((engine) => engine.caps ?? []);
    const files = new Set(words.flatMap((word) => schedules.lookup.project.filesWith(word)));
    return [...files].flatMap((file) => capsIn(file, schedules));
  });
  const cappedAt = new Set(caps.map(({ fps }) => fps)).size === 1 ? caps[0].fps : undefined;
  const report: Report = {
    findings: [],
    notes: [],
    skipped: [],
    tunedAt: tunedAt ?? cappedAt ?? usualRate,
  };

  let done = 0;
  for (const { own, schedules } of projects) {
    const { project } = schedules.lookup;
    const options = { schedules, given: new Map(), tunedAt: report.tunedAt };
    const uses: Uses = { summed: new Set(), pushedIn: new Map() };
    const drafts: Draft[] = [];
    for (const source of own) {
      onProgress?.(done++);
      try {
        const file =
          mayHoldSite(source.text, project.engineOf(source)) && project.outlineOf(source);
        if (!file) continue;
        const judged = judgeFile(file, options);
        relate(judged, options);
        noteUses(judged, uses);
        for (const draft of draftsOf(file, judged, options).values()) drafts.push(draft);
      } catch (error) {
        // One file must never stop the rest.
        report.skipped.push({ file: source.path, reason: `dampkit failed on it (${error})` });
      }
    }
    for (const draft of drafts) report.findings.push(findingOf(withdrawIfShared(draft, uses)));
    report.skipped.push(...project.skipped);
  }
  onProgress?.(sources.length);
  report.findings.sort(worstFirst);
  if (caps.length > 0 && report.findings.some(({ kind }) => kind)) {
    report.notes.push(noteOn(caps[0], tunedAt === undefined && report.tunedAt !== usualRate));
  }
  return report;
}

function noteOn({ fps, place }: Cap, setsTunedRate: boolean): string {
  const keys = setsTunedRate ? (["capped", "cappedAndTuned"] as const) : (["capped"] as const);
  return keys.map((key) => inEnglish({ key, values: { cap: fps, place } })).join(" ");
}
