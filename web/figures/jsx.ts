type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

/** Settings by their attribute names, which unlike properties survive server rendering. */
type Attributes<Settings> = { [Key in keyof Settings as Kebab<Key>]?: Settings[Key] | string };

/** The tags for any framework's `JSX.IntrinsicElements`, given its props for a plain element. */
export type DampkitElements<Base = unknown> = {
  [Tag in keyof DampkitSettings]: Base & Attributes<DampkitSettings[Tag]>;
};

/** React drops an array or object from a tag that it renders on a server, so those must be text. */
type Primitives<Settings> = { [Key in keyof Settings]: Exclude<Settings[Key], object> };

type ReactElements = {
  [Tag in keyof DampkitSettings]: Attributes<Primitives<DampkitSettings[Tag]>> &
    React.HTMLAttributes<HTMLElementTagNameMap[Tag]> &
    React.RefAttributes<HTMLElementTagNameMap[Tag]>;
};

declare global {
  /** Each figure's api.ts adds its tag. */
  interface DampkitSettings {}

  // React's types are also a global namespace, so this merges with them without needing them.
  namespace React {
    interface HTMLAttributes<T> {}
    interface RefAttributes<T> {}
    namespace JSX {
      interface IntrinsicElements extends ReactElements {}
    }
  }
}
