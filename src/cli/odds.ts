import { type OddsRules, odds } from '../library/odds.js';
import { readWritten } from '../node/files/source.js';
import type { Report } from '../report/document.js';
import { lifeReport, poolReport, songReport } from '../report/odds/report.js';
import { readChoice } from '../scenario/values.js';
import { InputError } from '../text/problem.js';
import { present, warn } from './context.js';
import { type Args, Exit } from './options.js';

type Option = 'dice' | 'tn' | 'stakes' | 'checks' | 'status' | 'gigs';
type OddsArgs = Args & Partial<Record<Option | 'ruleset', string>> & { question: string };

const items = (text: string | undefined): string[] | undefined =>
  text
    ?.trim()
    .replace(/^\[|\]$/g, '')
    .split(/\s*,\s*|\s+/);

function readCheck(text: string): { dice: string; tn: string } {
  const [, dice, tn] = /^(\d+)[@:/](-?\d+)$/.exec(text) ?? [];
  if (tn === undefined)
    throw new InputError(`expected DICE@TN, as in 4@12, but found "${text}".`, { file: '--checks' });
  return { dice, tn };
}

const QUESTIONS: Record<
  string,
  { takes: Option[]; answer(args: OddsRules & Partial<Record<Option, string>>): [unknown, Report] }
> = {
  pool: {
    takes: ['dice', 'tn'],
    answer(args) {
      const found = odds.pool(args);
      return [found, poolReport(found, Number(args.dice?.replace(/[, _]/g, '')), Number(args.tn))];
    },
  },
  song: {
    takes: ['stakes', 'checks', 'status'],
    answer(args) {
      const found = odds.song({ ...args, stakes: items(args.stakes), checks: items(args.checks)?.map(readCheck) });
      return [found, songReport(found)];
    },
  },
  life: {
    takes: ['gigs', 'tn'],
    answer(args) {
      const found = odds.life(args);
      return [found, lifeReport(found, Number(args.tn))];
    },
  },
};

export default async function exactOdds(args: OddsArgs): Promise<Exit> {
  const name = readChoice({ value: args.question, place: {} }, 'question', Object.keys(QUESTIONS));
  const { takes, answer } = QUESTIONS[name];
  const stray = Object.values(QUESTIONS)
    .flatMap((question) => question.takes)
    .find((option) => args[option] !== undefined && !takes.includes(option));
  if (stray)
    throw new InputError(`"odds ${name}" takes ${takes.map((option) => `--${option}`).join(', ')}.`, {
      file: `--${stray}`,
    });
  const { ruleset, set } = args;
  const own = Object.fromEntries(takes.map((option) => [option, args[option]]));
  const onWarning = (message: string): void => warn(`warning: ${message}`);
  const made = answer({ ...own, ruleset, set, readFile: readWritten, onWarning });
  await present(args, { kind: 'odds', tables: Object.keys(made[1].tables) }, async () => made);
  return Exit.Fine;
}
