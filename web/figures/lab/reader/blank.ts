// Reduces five languages to the expressions that they share. Every character keeps its place, so
// that a message can point into the reader's own text.

const spaces = (text: string) => text.replace(/[^\n]/g, " ");

export const withoutComments = (code: string): string =>
  code.replace(/"[^"\n]*"|\/\/.*|(?<!\.)#.*|\/\*[\s\S]*?\*\//g, (text) =>
    text.startsWith('"') ? text : spaces(text),
  );

/** The first line of a function: GDScript's, one with a keyword and a brace, or an arrow. */
const heading =
  /^[ \t]*(?:func \w+\(.*\)[^:\n]*:|(?:\w+ )*(?:void|fn|function)\b[^{;]*\{|.*=>\s*\{|\w+\([\w, :]*\)\s*\{)/m;

const noise = [
  /^[ \t]*(?:\[[A-Z][^\]\n]*\]|@\w+(?:\(.*?\))?|UPROPERTY\(.*\))/gm,
  // The words before a declared name, and the type after it
  /(?<=^|;)[ \t]*(?:[A-Za-z_][\w:<>]*(?<!:)[ \t&*]+)+(?=[A-Za-z_$][\w$]*[ \t]*(?::[\w <>.]*)?=(?!=))/gm,
  /(?<=(?:^|;)[ \t]*[\w$]+[ \t]*):[\w <>.]*(?==)/gm,
  // A declaration with no value
  /(?<=^|;)[ \t]*(?:\w+ )*(?:let|var|float|double|F?Vector\d?) \w+(?: *: *\w+)? *(?=;|$)/gm,
  /\((?:float|double|real_t)\)|\bas (?:f32|f64|float|number)\b|\bstatic_cast<(?:float|double)>/g,
  /(?<=\w)<(?:float|double)>(?=\()|\b(?:new|ref|mut) /g,
  // A trailing comma, TypeScript's "not null", and a line that goes on
  /,(?=\s*\))|(?<=[\w)\]])!(?=[.,)])|\\$/gm,
];

/** Takes text that has no comments. */
export function blank(code: string): string {
  const body = code
    .replace(/[^\S\n]/g, " ")
    .replace(heading, spaces)
    .replace(/\}[\s});]*$/, spaces);
  return noise.reduce((text, each) => text.replace(each, spaces), body).replace(/::|->/g, ". ");
}
