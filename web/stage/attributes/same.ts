/** Whether two sets of settings agree on those keys. A list is replaced whenever it changes. */
export const sameOn = <T>(a: T, b: T, ...keys: (keyof T)[]): boolean =>
  keys.every((key) => a[key] === b[key]);
