// One site by itself, short enough for a link.
import { type Unit, unitOfScale } from "../engines/engine.js";
import type { Judged } from "../judge/judge.js";
import { termsIn } from "../measure/terms.js";
import type { Place } from "../syntax.js";

export interface Excerpt {
  code: string;
  /** What the rest of the file said of its names. */
  values: Map<string, number | Unit>;
}

export function excerptOf({ site, formula, body }: Judged): Excerpt {
  const lines = [{ site, formula }, ...(body ? [body.position, ...body.velocity] : [])];
  const { file } = site.context.func;
  const statements = new Set<Place>();
  const values: Excerpt["values"] = new Map();
  for (const each of lines) {
    statements.add(each.site.context.statement).add(each.site.written);
    for (const { place, value, kind, name, number, parts } of termsIn(each.formula.root)) {
      if (!place) continue;
      statements.add(value.context.statement);
      if (kind === "input" && number !== undefined) values.set(name as string, number);
      const clock =
        /stored|parameter/.test(value.role) && parts[0]?.kind === "clock" ? parts[0] : undefined;
      const unit = unitOfScale(clock?.number);
      if (unit)
        values.set(
          value.node.type === "declaration" ? value.node.name : file.textOf(value.node),
          unit,
        );
    }
  }
  const end = file.source.language === "gdscript" ? "" : ";";
  const own = [...statements]
    .filter((each) => each !== site.context.func.node)
    .sort((a, b) => a.at - b.at);
  return { code: own.map((each) => file.textOf(each) + end).join("\n"), values };
}
