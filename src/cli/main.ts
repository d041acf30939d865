import yargs, { type Argv, type Options } from 'yargs';
import { InputError, Interrupted, messageOf, WorkerDied } from '../text/problem.js';
import { VERSION } from '../text/version.js';
import { checkOptions, nameOf, pastedHint, plainWords, UNIVERSAL, usageError } from './arguments.js';
import { COMMANDS } from './commands.js';
import { type Args, type Command, Exit } from './options.js';

/** yargs lays out a command's help whether or not it is wanted, so it is given none to lay out unless it is. */
function describe(parser: Argv, { positionals = {}, options, examples }: Command, wantsHelp: boolean): Argv {
  for (const [name, text] of Object.entries(positionals)) parser.positional(name, { type: 'string', describe: text });
  for (const [name, option] of Object.entries<Options>({ ...UNIVERSAL, ...options }))
    parser.option(name, { ...option, hidden: !wantsHelp || !options[name] });
  return wantsHelp ? parser.example(examples.map(([command, meaning]) => [`hopesim ${command}`, meaning])) : parser;
}

async function main(argv: string[]): Promise<Exit> {
  let work = async (): Promise<Exit> => Exit.Fine;
  const wantsHelp = argv.length === 0 || argv.some((word) => /^(--help|-h$|help$)/.test(word));
  const chosen = argv.flatMap((word) => COMMANDS.filter((command) => nameOf(command) === word)).at(0);
  const parser = yargs(plainWords(argv, chosen))
    .scriptName('hopesim')
    .locale('en')
    .usage('Plays thousands of careers to show how a game is balanced.\n\nhopesim <command> [options]')
    .epilogue('Exit status: 0 fine, 1 a check failed, 2 bad input, 3 undecided, 70 internal error, 130 interrupted.')
    .parserConfiguration({
      'dot-notation': false,
      'greedy-arrays': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
    })
    .version(VERSION)
    .alias('help', 'h')
    .demandCommand(1, 'Name a command')
    .strict()
    .wrap(wantsHelp ? Math.min(110, process.stdout.columns || 110) : null)
    .exitProcess(false)
    .fail((message, error) => {
      throw message ? usageError(message, argv, COMMANDS) : error;
    });
  for (const command of COMMANDS) {
    parser.command(
      command.usage,
      command.describe,
      (inner) => describe(inner, command, wantsHelp),
      (args) => {
        checkOptions(args, command);
        work = async () => {
          (await import('./context.js')).threadsOf(args as Args);
          return (await command.load()).default(args as never);
        };
      },
    );
  }
  if (argv.length === 0) {
    process.stderr.write(`${await parser.getHelp()}\n`);
    return Exit.BadInput;
  }
  parser.parseSync();
  return work();
}

function explain(error: unknown): Exit {
  const say = (text: string): boolean => process.stderr.write(`hopesim: ${text}\n`);
  if (error instanceof InputError || error instanceof Interrupted) {
    const lines = error instanceof InputError && error.others.length > 0 ? error.message.split('\n') : [error.message];
    for (const line of lines) say(line + pastedHint(process.argv.slice(2), line));
    return error instanceof InputError ? Exit.BadInput : Exit.Interrupted;
  }
  if (error instanceof WorkerDied)
    say(`${error.message}. No report was written. Try again, with fewer --threads if memory is short.`);
  else
    say(
      `internal error: ${process.env.HOPESIM_DEBUG && error instanceof Error ? error.stack : messageOf(error)}\nThis is a bug. HOPESIM_DEBUG=1 shows where.`,
    );
  return Exit.Internal;
}

// A reader such as `head` may close the pipe early. The work still finishes, and the exit status is still its own.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || stream === process.stderr) return;
    process.stderr.write(`hopesim: the output could not be written: ${error.message}\n`);
    process.exit(Exit.BadInput);
  });
}

void main(process.argv.slice(2))
  .catch(explain)
  .then((exit) => {
    process.exitCode = exit;
  });
