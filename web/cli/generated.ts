// What a tool made, and so is not the user's to fix.

const alwaysGenerated =
  /^(node_modules|\.git|\.godot|\.import|\.mono|\.next|\.nuxt|\.output|\.svelte-kit|\.yarn)$/;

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

export const isGeneratedFile = (name: string): boolean => /\.d\.[cm]?ts$/i.test(name);
