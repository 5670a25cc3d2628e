// Scores `dampkit check` against labels/projects.json, whose answers are model-labelled.
// It fetches and builds nothing: it needs dist/ and a folder that holds the checkouts.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { printTable } from "./report.js";

const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const projects = JSON.parse(readFileSync(new URL("labels/projects.json", import.meta.url), "utf8"));

const columns = {
  bugs: "`factor` and `scaled` bugs",
  reported: "Reported",
  fixed: "With a fix",
  alarms: "Errors and warnings",
  falseAlarms: "False",
  otherKind: "Another kind",
  unsure: "`unsure`",
};

const findCheckout = (folder, repository) =>
  [repository.replace("/", "+"), repository.split("/")[1]]
    .map((name) => resolve(folder, name))
    .find(existsSync);

function warnOfOtherCommit(checkout, { repository, commit }) {
  // Without this test, git would answer for any repository around a plain copy.
  if (!existsSync(join(checkout, ".git"))) return;
  const git = spawnSync("git", ["rev-parse", "HEAD"], { cwd: checkout, encoding: "utf8" });
  const head = git.status === 0 ? git.stdout.trim() : "an unknown commit";
  if (head !== commit) console.warn(`${repository} is at ${head}, but was labelled at ${commit}`);
}

/** The command's findings, with each file spelled as in the labels. */
function check(checkout) {
  const { error, status, signal, stdout, stderr } = spawnSync(
    process.execPath,
    [cli, "check", "--format", "json"],
    { cwd: checkout, encoding: "utf8", maxBuffer: Infinity },
  );
  if (error) throw error;
  // A status of 1 means that it found errors, unless it crashed and printed nothing.
  if ((status !== 0 && status !== 1) || !stdout) {
    throw new Error(`the command ended with ${signal ?? status}\n${stderr.trim()}`);
  }
  return JSON.parse(stdout).findings.map((finding) => ({
    ...finding,
    file: relative(checkout, resolve(checkout, finding.file)).replaceAll(sep, "/"),
  }));
}

function score({ repository, labels }, findings) {
  const answerAt = ({ file, line }) => labels[file]?.[line] ?? "unlabelled";
  const isFalse = (alarm) => ["unlabelled", "fine"].includes(answerAt(alarm));
  const at = (place, list) =>
    list.filter(({ file, line }) => file === place.file && line === place.line);
  const name = ({ file, line }) => `${repository} ${file}:${line}`;

  const alarms = findings.filter(({ severity }) => severity === "error" || severity === "warning");
  const unsure = findings.filter(({ severity }) => severity === "unsure");
  const bugs = Object.entries(labels)
    .flatMap(([file, lines]) => Object.keys(lines).map((line) => ({ file, line: Number(line) })))
    .filter((site) => ["factor", "scaled"].includes(answerAt(site)));
  const missed = bugs.filter((bug) => at(bug, alarms).length === 0);
  const falseAlarms = alarms.filter(isFalse);

  return {
    repository,
    counts: {
      bugs: bugs.length,
      reported: bugs.length - missed.length,
      fixed: bugs.filter((bug) => at(bug, alarms).some(({ fix }) => fix)).length,
      alarms: alarms.length,
      falseAlarms: falseAlarms.length,
      otherKind: alarms.filter((alarm) => !isFalse(alarm) && alarm.kind !== answerAt(alarm)).length,
      unsure: unsure.length,
    },
    faults: [
      ...missed.map(
        (bug) => `Missed: ${name(bug)} (${answerAt(bug)}${at(bug, unsure)[0] ? ", unsure" : ""})`,
      ),
      ...falseAlarms.map(
        (alarm) => `False alarm: ${name(alarm)} (${answerAt(alarm)}, reported as ${alarm.kind})`,
      ),
    ],
  };
}

function print(scores) {
  const keys = Object.keys(columns);
  const total = (key) => scores.reduce((sum, { counts }) => sum + counts[key], 0);
  printTable(
    ["Project (model-labelled)", ...Object.values(columns)],
    [
      ...scores.map(({ repository, counts }) => [repository, ...keys.map((key) => counts[key])]),
      [`Total, ${scores.length} of ${projects.length} projects`, ...keys.map(total)],
    ],
  );
  const faults = scores.flatMap((result) => result.faults);
  if (faults.length > 0) console.log(["", ...faults].join("\n"));
}

function stop(message) {
  console.error(message);
  process.exit(2);
}

const folder = process.argv[2];
if (!folder) stop("Usage: node tests/bench/projects.js <folder of checkouts>");
if (!existsSync(cli)) stop("There is no dist/cli.js. Run `npm run build` first.");

const scores = [];
for (const project of projects) {
  const { repository, commit } = project;
  const checkout = findCheckout(folder, repository);
  if (!checkout) {
    console.warn(`No checkout of ${repository} (commit ${commit}) in ${folder}`);
    continue;
  }
  warnOfOtherCommit(checkout, project);
  try {
    scores.push(score(project, check(checkout)));
  } catch (error) {
    console.error(`${repository} is not scored: ${error.message}`);
    process.exitCode = 1;
  }
}
if (scores.length === 0) stop("No project was scored.");
print(scores);
