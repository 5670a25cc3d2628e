/** A count on the terminal's last line, which a short run never shows. */
export function startProgress(
  total: number,
  stream: Pick<NodeJS.WriteStream, "isTTY" | "write"> = process.stderr,
) {
  let due = performance.now() + 1000;
  let shown = "";
  return {
    update(done: number): void {
      if (!stream.isTTY || performance.now() < due) return;
      due = performance.now() + 100;
      shown = `Checking ${done} of ${total} files`.padEnd(shown.length);
      stream.write(`\r${shown}`);
    },
    clear(): void {
      if (shown) stream.write(`\r${" ".repeat(shown.length)}\r`);
    },
  };
}
