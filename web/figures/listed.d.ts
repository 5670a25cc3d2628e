/** Written by the build from the folders here: each figure's name, and how to fetch it. */
declare module "dampkit:figures" {
  const loaders: Record<string, () => Promise<unknown>>;
  export default loaders;
}

/** The same names alone, which the build writes in. */
declare const figureNames: string[];
