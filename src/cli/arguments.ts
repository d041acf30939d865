import { unknownName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import { typographyHint } from '../text/typography.js';
import { yesOrNo } from '../text/yes-no.js';
import type { Command } from './options.js';

/** Catches what yargs would drop or misread in silence. */

export const nameOf = ({ usage }: Command): string => usage.split(' ')[0];

/** Every command takes these two, so that a script can pass them to any. */
export const UNIVERSAL = { threads: { type: 'string' }, quiet: { type: 'boolean' } } as const;

/** "--perCareer" is "--per-career". */
const dashed = (name: string): string => name.replace(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function unknownOption(name: string, command: Command): string {
  const known = Object.keys(command.options).map((each) => `--${each}`);
  return `${unknownName('option', `--${name}`, known)} See "hopesim ${nameOf(command)} --help".`;
}

/** yargs reads "--flag=yes" as no, and drops "-" and all that follows "--". Gives words that it reads as they are meant. */
export function plainWords(argv: string[], command: Command | undefined): string[] {
  const options: Command['options'] = { ...UNIVERSAL, ...command?.options };
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const flags = new Map<string, boolean>();
  const words = argv.slice(0, end).map((word, at) => {
    // A formula may start with a minus sign, which yargs would take for an option's.
    if (at === 1 && argv[0] === 'odds' && /^-[\d(d]/i.test(word)) return `−${word.slice(1)}`;
    const [, no, typed = '', value] = /^--(no-)?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    const name = dashed(typed);
    if (command?.positionals && Object.hasOwn(command.positionals, name))
      throw new InputError(unknownOption(name, command));
    if (options[name]?.type !== 'boolean') return word;
    const answer = yesOrNo(value ?? (argv[at + 1] === 'false' ? 'no' : 'yes'));
    const place = { file: `--${no ?? ''}${name}` };
    if (answer === undefined) throw new InputError(`expected yes or no, but found "${value}".`, place);
    const isOn = no ? !answer : answer;
    if (flags.get(name) === !isOn) throw new InputError('this is given as both yes and no. Keep one.', place);
    flags.set(name, isOn);
    return value === undefined ? word : `--${name}=${isOn}`;
  });
  const files = argv.slice(end + 1);
  if ([...words, ...files].some((word, at) => word === '-' && words[at - 1] !== '--title'))
    throw new InputError('"-" does not stand for standard input or output here. Give the name of a file.');
  if (
    files.length > 0 &&
    options[dashed(words.at(-1)?.slice(2) ?? '')]?.type === 'string' &&
    words.at(-1)?.startsWith('--')
  )
    throw new InputError('this needs a value.', { file: words.at(-1) });
  return [...words, ...files.map((file) => (file.startsWith('-') ? `./${file}` : file))];
}

/** yargs gathers an option given twice into a list, and takes "--no-out" as false. */
export function checkOptions(args: Record<string, unknown>, { options }: Command): void {
  for (const [name, { array, type }] of Object.entries<Command['options'][string]>({ ...UNIVERSAL, ...options })) {
    if (!array && Array.isArray(args[name]))
      throw new InputError('this is given twice. Keep one.', { file: `--${name}` });
    if (type === 'string' && [args[name]].flat().some((value) => value === false || value === ''))
      throw new InputError('this needs a value.', { file: `--${name}` });
  }
}

/** One of yargs's complaints, in our words. */
export function usageError(message: string, argv: string[], commands: Command[]): InputError {
  const command = commands.find((each) => nameOf(each) === argv[0]);
  const unknown = /^Unknown arguments?: ([^,]+)/.exec(message)?.[1];
  const help = `See "hopesim ${command ? `${nameOf(command)} ` : ''}--help".`;
  if (!command && unknown && unknown === argv[0])
    return new InputError(`${unknownName('command', argv[0], commands.map(nameOf))} ${help}`);
  if (command && unknown && !argv.includes(unknown)) return new InputError(unknownOption(unknown, command));
  if (command && message.startsWith('Not enough non-option'))
    return new InputError(`something is missing: hopesim ${command.usage}. ${help}`);
  return new InputError(`${message}. ${help}`);
}

/** A command that was pasted from a document may have lost its dashes and quotes. */
export function pastedHint(argv: string[], message: string): string {
  const blamed = argv.flatMap((word) => /^[–—−“‘]|(?<==)[“‘]/.exec(word) ?? []).find((sign) => message.includes(sign));
  return typographyHint(blamed);
}
