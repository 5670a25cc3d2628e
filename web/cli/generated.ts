// What a tool made, and so is not the user's to mend.

const alwaysGenerated = /^(node_modules|\.git|\.godot|\.import|\.mono)$/;

/** These names are ordinary, so a folder counts only where the engine would put it. */
const generatedBeside = [
  { folder: /^(Library|Temp|obj)$/, beside: /^Assets$/ },
  { folder: /^obj$/, beside: /\.csproj$/ },
  {
    folder: /^(Intermediate|Binaries|Saved|DerivedDataCache)$/,
    beside: /\.u(project|plugin)$|^Source$/,
  },
  { folder: /^target$/, beside: /^Cargo\.toml$/ },
];

export const isGeneratedFolder = (name: string, neighbours: readonly string[]): boolean =>
  alwaysGenerated.test(name) ||
  generatedBeside.some(
    ({ folder, beside }) => folder.test(name) && neighbours.some((each) => beside.test(each)),
  );

export const isGeneratedFile = (name: string): boolean =>
  /[.-]min\.[cm]?js$|\.d\.[cm]?ts$/i.test(name);

/** Whether most of it is in very long lines of code. A long line of data, such as base64, is not. */
export function looksMinified(text: string): boolean {
  let packed = 0;
  for (const line of text.split("\n")) {
    if (line.length > 500 && line.split(/[;{]/).length > line.length / 200) packed += line.length;
  }
  return packed > text.length / 2;
}
