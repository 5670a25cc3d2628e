// A fix, shown as a change to the reader's own lines.
import { html } from "lit";
import { applyEdits, mergeEdits } from "../../analysis/edits.js";
import type { Edit } from "../../analysis/report.js";
import type { Place } from "../../analysis/syntax.js";

interface Hunk extends Place {
  edits: Edit[];
}

/** The lines that change, without their indent. */
function hunksOf(code: string, edits: Edit[]): Hunk[] {
  const hunks: Hunk[] = [];
  for (const edit of mergeEdits(edits)) {
    const start = edit.at === 0 ? 0 : code.lastIndexOf("\n", edit.at - 1) + 1;
    const at = Math.min(start + code.slice(start).search(/\S|$/), edit.at);
    const end = `${code}\n`.indexOf("\n", edit.end);
    const last = hunks.at(-1);
    if (last && at < last.end) Object.assign(last, { end, edits: [...last.edits, edit] });
    else hunks.push({ at, end, edits: [edit] });
  }
  return hunks;
}

function lineOf(code: string, { at, end, edits }: Hunk, show: (edit: Edit) => unknown): unknown[] {
  const pieces = edits.flatMap((edit, i) => [
    code.slice(edits[i - 1]?.end ?? at, edit.at),
    show(edit),
  ]);
  return [...pieces, code.slice(edits[edits.length - 1].end, end)];
}

export const [minus, plus] = ["\u2212", "+"].map(
  (sign) => html`<span class="sign">${sign} </span>`,
);

export const change = (code: string, edits: Edit[]): unknown =>
  hunksOf(code, edits).map((hunk) => [
    html`<pre class="old" translate="no">${minus}${lineOf(code, hunk, ({ at, end }) => html`<del>${code.slice(at, end)}</del>`)}</pre>`,
    html`<pre class="new" part="code" translate="no">${plus}${lineOf(code, hunk, ({ text }) => html`<ins>${text}</ins>`)}</pre>`,
  ]);

/** The text of all the new lines that `change` shows. */
export const newLines = (code: string, edits: Edit[]): string =>
  hunksOf(code, edits)
    .map((hunk) => applyEdits(code, hunk.edits, hunk.at, hunk.end))
    .join("\n");
