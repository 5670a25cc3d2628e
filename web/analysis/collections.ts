export function add<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = map.get(key);
  if (list) list.push(item);
  else map.set(key, [item]);
}

type Store<Key, Result> = Pick<Map<Key, Result>, "has" | "get"> & {
  set(key: Key, result: Result): unknown;
};

/** Give a `WeakMap` for results that must not outlive their keys. */
export function remembered<Key, Result>(
  make: (key: Key) => Result,
  results: Store<NoInfer<Key>, NoInfer<Result>> = new Map(),
): (key: Key) => Result {
  return (key) => {
    if (!results.has(key)) results.set(key, make(key));
    return results.get(key) as Result;
  };
}

/** By bisection: for how many indices `holds` is true, given that those come first. */
export function countWhile(length: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
