import type {
  ChaseSettings,
  FactsSettings,
  FollowSettings,
  TunerSettings,
  TurnSettings,
} from "./types.js";

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

/** Settings by their attribute names, which unlike properties survive server rendering. */
type Attributes<Settings> = { [Key in keyof Settings as Kebab<Key>]?: Settings[Key] | string };

/** The tags for any framework's `JSX.IntrinsicElements`, given its props for a plain element. */
export interface DampkitElements<Base = unknown> {
  "damp-chase": Base & Attributes<ChaseSettings>;
  "damp-facts": Base & Attributes<FactsSettings>;
  "damp-tuner": Base & Attributes<TunerSettings>;
  "damp-follow": Base & Attributes<FollowSettings>;
  "damp-turn": Base & Attributes<TurnSettings>;
}

type ReactElements = {
  [Tag in keyof DampkitElements]: DampkitElements[Tag] &
    React.HTMLAttributes<HTMLElementTagNameMap[Tag]> &
    React.RefAttributes<HTMLElementTagNameMap[Tag]>;
};

// React's types are also a global namespace, so this merges with them without needing them.
declare global {
  namespace React {
    interface HTMLAttributes<T> {}
    interface RefAttributes<T> {}
    namespace JSX {
      interface IntrinsicElements extends ReactElements {}
    }
  }
}
