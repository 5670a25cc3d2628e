export const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];

/** Runs the contenders in turn, so that a noisy moment hits them alike. Each returns a measure. */
export async function interleave(contenders, rounds) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -1; round < rounds; round++) {
    for (const [name, measure] of Object.entries(contenders)) {
      const sample = await measure();
      if (round >= 0) samples[name].push(sample); // the first round only warms up
    }
  }
  return samples;
}

export const threeDigits = (value) => String(Number(value.toPrecision(3)));

export function printTable(header, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(["", line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n"));
}
