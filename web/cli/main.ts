// The command's arguments, and its exit status.
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { check, formats } from "./check.js";
import { Failure } from "./failure.js";
import { visible } from "./visible.js";

function frameRate(typed: string): number {
  const rate = Number(/^\s*(\d+(?:\.\d*)?)\s*(?:fps|hz)?\s*$/i.exec(typed)?.[1]);
  if (rate > 0 && Number.isFinite(rate)) return rate;
  throw new InvalidArgumentError("Give a frame rate above 0, such as 60 or 59.94.");
}

const afterOptions = `
It reads JavaScript, TypeScript, C#, C, C++, GDScript and Rust, and never runs
them. It follows .gitignore. A comment with dampkit-ignore silences its line or
the next.

The exit status is 1 if an error remains, 2 if it could not do its work, and
otherwise 0.

Examples:
  dampkit check                       List what is wrong in this folder
  dampkit check Assets --diff         See the fixes first
  dampkit check --fix --tuned-at 144  Keep the feel that it has at 144 fps`;

const program = new Command("dampkit")
  .description("Finds game code that moves differently at different frame rates, and mends it.")
  .version(version, "-v, --version", "print the version")
  .helpOption("-h, --help", "print this help")
  .helpCommand("help [command]", "print a command's help")
  .showHelpAfterError("Run `dampkit check --help` for the options.")
  .configureOutput({ outputError: (text, write) => write(text.replace(/.+/g, visible)) })
  .exitOverride();

program
  .command("check")
  .description("find frame-rate bugs, and with --fix mend them")
  .argument("[paths...]", "files and folders (default: the current folder)")
  .option("--fix", "apply the fixes")
  .addOption(new Option("--diff", "print the fixes as a patch, and write nothing").conflicts("fix"))
  .option(
    "--tuned-at <fps>",
    "the frame rate at which the game feels right (default: the project's cap, or 60)",
    frameRate,
  )
  .addOption(
    new Option("--format <name>", "how to print the findings")
      .choices(Object.keys(formats))
      .default("text"),
  )
  .option("--all", "also list the sites that are fine, with the reason")
  .addHelpText("after", afterOptions)
  .action(async (paths: string[], options, command: Command) => {
    if (options.diff && options.format !== "text") {
      command.error(`error: option '--diff' cannot be used with '--format ${options.format}'`);
    }
    process.exitCode = await check(paths.length ? paths : ["."], options);
  });

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early.
    if (error.code === "EPIPE") return;
    if (stream === process.stdout) console.error(`dampkit: could not print: ${error.message}`);
    process.exit(2);
  });
}

// The status is set, not passed to `exit`, which would cut off output still waiting in a pipe.
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Failure) console.error(`dampkit: ${visible(error.message)}`);
  else if (!(error instanceof CommanderError)) console.error("dampkit: a bug of its own:", error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
