import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";
import { expect, onTestFinished, test, vi } from "vitest";
import { startProgress } from "../../web/cli/progress.ts";
import { cli, project } from "./helpers.js";
import { buggy, lines, manySites, samples, unity } from "./samples.js";

const mixed = unity(lines.fine, lines.warning, lines.error);

test("text has the worst first, each with its place, line, message and fix, and then a count", () => {
  const { check, json } = project({ "src/a.cs": mixed });
  const [error, warning] = json().findings;
  expect(check()).toMatchObject({
    stderr: "",
    stdout: `src/a.cs:6:9 error [factor]
  ${lines.error}
  ${error.message}
  fix: ${error.fix}

src/a.cs:5:9 warning [scaled]
  ${lines.warning}
  ${warning.message}
  fix: ${warning.fix}

Checked 1 file: 1 error, 1 warning. --fix can mend 2, keeping the feel at 60 fps.
`,
  });
});

test("sites that are fine are listed only with --all", () => {
  const { check, json } = project({ "a.cs": unity(lines.fine) });
  expect(check().stdout).toBe("Checked 1 file: no frame-rate bugs found.\n");
  expect(check("--all").stdout).toMatch(/^a.cs:4:9 ok\n.*1 fine/s);
  expect(json("--all").findings).toMatchObject([{ severity: "ok", kind: null, fix: null }]);
});

test("JSON has just the documented keys, and what was skipped goes to stderr", () => {
  const { stdout, stderr } = project({ "a.cs": buggy, "b.cs": "\0" }).check("--format", "json");
  expect(JSON.parse(stdout)).toEqual({
    files: 1,
    findings: [
      {
        file: "a.cs",
        line: 7,
        column: 9,
        kind: "factor",
        severity: "error",
        halfLife: expect.closeTo(0.0865, 3),
        drift: expect.any(Number),
        message: expect.any(String),
        fix: expect.stringContaining("Time.deltaTime"),
      },
    ],
  });
  expect(stderr).toMatch(/^Skipped b.cs/);
});

test("a cap on the frame rate is noted once", () => {
  const capped = unity("Application.targetFrameRate = 30;", lines.error, lines.warning);
  const { check } = project({ "a.cs": capped });
  expect(check().stdout.match(/^Note: .*30/gm)).toHaveLength(1);
  expect(check("--format=json").stderr).toMatch(/^Note: .*30/);
});

test.each(["text", "json", "sarif"])("in %s, names and code cannot steer a terminal", (format) => {
  const nasty = "\x1b[2J\x07\x9b\u202E";
  const { stdout, stderr } = project({
    [`a${nasty}\n.cs`]: unity(`a = Mathf.Lerp(a, /* ${nasty} */ goal, 0.1f);`),
    [`b${nasty}.cs`]: "\0",
  }).check("--format", format);
  for (const character of "\x1b\x07\x9b\u202E") expect(stdout + stderr).not.toContain(character);
  expect(stdout + stderr).toContain("b\\u001b[2J\\u0007\\u009b\\u202e.cs");
});

test("a very long line is cut to the part that matters", () => {
  const comment = `/* ${"long ".repeat(2000)}*/`;
  const { stdout } = project({ "a.cs": unity(`${comment} ${lines.error} ${comment}`) }).check();
  expect(stdout).toContain(`...${lines.error}`);
  expect(stdout.length).toBeLessThan(1500);
});

test("a terminal gets colour, unless NO_COLOR is set", () => {
  const { run } = project({ "a.cs": buggy });
  const terminal = "--import=data:text/javascript,process.stdout.isTTY=true";
  const printed = (env) => run(process.execPath, [terminal, cli, "check"], { env }).stdout;
  expect(printed({})).toContain("\x1b[31merror");
  expect(printed({ NO_COLOR: "1" })).toContain(" error [factor]");
});

test.each([
  [true, "\rChecking 2 of 3 files\r                     \r"],
  [false, ""],
])("progress waits a second, and is wiped (on a terminal: %s)", (isTTY, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const written = [];
  const { update, clear } = startProgress(3, { isTTY, write: (text) => written.push(text) });
  update(1);
  vi.advanceTimersByTime(1000);
  update(2);
  clear();
  expect(written.join("")).toBe(expected);
});

test("a pipe gets all of a large output, and its reader may leave early", () => {
  const { run } = project({ "a.cs": manySites(800) });
  const piped = (rest) => run("sh", ["-c", `"$0" "$1" check ${rest}`, process.execPath, cli]);
  expect(JSON.parse(piped("--format=json | cat").stdout).findings).toHaveLength(800);
  expect(piped("| head -n 1")).toMatchObject({
    stdout: expect.stringMatching(/^a.cs/),
    stderr: "",
  });
});

test("SARIF is valid by its schema, and its fixes are those of --fix", () => {
  const name = "my game/\u00e9 #1.cs";
  const before = unity(lines.fine, lines.warning, `/* \u{1F3AE} */ ${lines.error}`);
  const { check, text } = project({ ...samples, [name]: before, "bad.cs": "\0" });
  const log = JSON.parse(check("--format=sarif", "--all").stdout);

  const { resolve } = createRequire(import.meta.url);
  const schema = readFileSync(resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));
  const ajv = new Ajv({ schemaId: "auto", format: "full" });
  ajv.addMetaSchema(JSON.parse(readFileSync(resolve("ajv/lib/refs/json-schema-draft-04.json"))));
  ajv.validate(JSON.parse(schema), log);
  expect(ajv.errors).toBeNull();

  const [{ tool, results }] = log.runs;
  const kinds = tool.driver.rules.map(({ id }) => id);
  expect(kinds).toEqual(["factor", "scaled", "step", "euler", "misuse"]);
  const own = results.filter(
    ({ locations }) =>
      decodeURIComponent(locations[0].physicalLocation.artifactLocation.uri) === name,
  );
  expect(own.map(({ level }) => level)).toEqual(["error", "warning", "none"]);
  expect(own[0].locations[0].physicalLocation.region).toMatchObject({
    startLine: 6,
    startColumn: 18,
    endLine: 6,
  });

  const offset = (line, column) =>
    [...before.split("\n", line - 1), ""].join("\n").length + column - 1;
  const edits = own
    .flatMap(({ fixes }) => fixes?.[0].artifactChanges[0].replacements ?? [])
    .map(({ deletedRegion: region, insertedContent }) => ({
      at: offset(region.startLine, region.startColumn),
      end: offset(region.endLine, region.endColumn),
      ...insertedContent,
    }))
    .sort((a, b) => a.at - b.at);
  check("--fix");
  expect(
    edits.reduceRight(
      (code, edit) => code.slice(0, edit.at) + edit.text + code.slice(edit.end),
      before,
    ),
  ).toBe(text(name));
});
