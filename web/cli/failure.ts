import { getSystemErrorMap } from "node:util";

/** Something to tell the user in a line, with no stack. */
export class Failure extends Error {}

/** A file or folder that was not read, or not written. */
export interface Skipped {
  file: string;
  reason: string;
}

/** For a system error, words such as "permission denied", without the code and the path. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
