// The scripts in a page of HTML, or in a Vue or Svelte component.
import { blanked } from "../../read/common.js";

const commentOrScript =
  /<!--[\s\S]*?(?:-->|$)|(<script\b(?:[^>"']|"[^"]*"|'[^']*')*>)([\s\S]*?)(?:<\/script\b|$)/gi;

/** Other types are shaders, templates and import maps. */
function isCode(tag: string): boolean {
  const type = /\stype\s*=\s*["']?([^"'\s>]*)/i.exec(tag)?.[1];
  return !type || /^module$|(java|ecma|type)script$|babel$|jsx$/i.test(type);
}

export function scriptsIn(page: string): string {
  let code = "";
  for (const { index, 1: tag, 2: script } of page.matchAll(commentOrScript)) {
    if (!tag || !isCode(tag)) continue;
    // The tag's `>` becomes a `;`, so that one script does not run on into the next.
    code += `${blanked(page.slice(code.length, index + tag.length - 1))};${script}`;
  }
  return code;
}
