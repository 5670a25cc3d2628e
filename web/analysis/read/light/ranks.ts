// How tightly each operator binds.
import type { LanguageName } from "../../syntax.js";

/** A higher rank binds tighter. `not` and `-x` are prefixes, and `x:T` is Rust's `as`. */
export function ranksIn(language: LanguageName): Map<string, number> {
  const comparing = "== != === !==,< > <= >= in is instanceof as";
  const middle =
    language === "rust" || language === "gdscript" ? `${comparing},|,^,&` : `|,^,&,${comparing}`;
  const levels = `=,? if,??,|| or,&& and,not,${middle},<< >> >>>,+ -,* / %,x:T,-x,**`.split(",");
  return new Map(levels.flatMap((level, i) => level.split(" ").map((each) => [each, i])));
}
