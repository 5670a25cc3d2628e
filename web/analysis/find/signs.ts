// Whether a text may use a name in some way. If not, it need not be parsed for it.

export type Sign = (text: string, name: string) => boolean;

const isWordCharacter = (character = "") => /[\w$]/.test(character);

/** Each pattern is tried on the text around each use of the name, which stands in it as `§`. */
function sign(...patterns: RegExp[]): Sign {
  const pattern = RegExp(patterns.map(({ source }) => source).join("|"));
  return (text, name) => {
    for (let at = text.indexOf(name); name && at >= 0; at = text.indexOf(name, at + 1)) {
      const end = at + name.length;
      if (isWordCharacter(text[at - 1]) || isWordCharacter(text[end])) continue;
      const around = `${text.slice(Math.max(0, at - 60), at)}§${text.slice(end, end + (text[end] === "(" ? 400 : 40))}`;
      if (pattern.test(around)) return true;
    }
    return false;
  };
}

export const definesFunction = sign(
  /(fn|func|function) +§/,
  /§\s*[=:][^=:]/,
  /§(?<![.>]§) ?\([^;{]*\)[^;(){]{0,80}(\{|=>)/,
);

export const givesValue = sign(
  /§(\.\w+)?\s*[-+*/]?=[^=]/,
  /§(?<=[\w>*&\],] +[*&]?§)\s*[;,{[]/,
  /§(?<![.:]§)\?? ?:(?!:)/,
  /§(?<=(define|var) +§)/,
);

export const definesClass = sign(/§(?<=(class|struct|enum|class_name)\s+(\w+_API\s+)?§)/);
export const calls = sign(/§(?<!(fn|func|function|void) §)\s*(\?\.|::)?[(<]/);
export const handsOver = sign(/§\s*[,).]/);
export const declaresStatic = sign(/\bstatic\b[^;(){}=]*§ ?\(/);
