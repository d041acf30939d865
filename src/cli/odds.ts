import { handfulOf } from '../formula/rolled.js';
import { type OddsRules, odds } from '../library/odds.js';
import { readWritten } from '../node/files/source.js';
import type { Report } from '../report/document.js';
import { formulaReport, lifeReport, poolReport, songReport } from '../report/odds/report.js';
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

interface Question {
  takes: Option[];
  answer(args: OddsRules & Partial<Record<Option, string>>): [unknown, Report];
}

const QUESTIONS: Record<string, Question> = {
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

const OPTIONS = Object.values(QUESTIONS).flatMap((question) => question.takes);

function answerFormula(args: OddsArgs): [unknown, Report] {
  const stray = [...OPTIONS, 'ruleset' as const, 'set' as const].find((option) => args[option]?.length);
  if (stray) throw new InputError('a formula of dice needs no such option. Leave it out.', { file: `--${stray}` });
  const found = odds.formula(args.question);
  return [found, formulaReport(found, args.question)];
}

function answerQuestion(args: OddsArgs): [unknown, Report] {
  const name = readChoice({ value: args.question, place: {} }, 'question', Object.keys(QUESTIONS));
  const { takes, answer } = QUESTIONS[name];
  const stray = OPTIONS.find((option) => args[option] !== undefined && !takes.includes(option));
  if (stray)
    throw new InputError(`"odds ${name}" takes ${takes.map((option) => `--${option}`).join(', ')}.`, {
      file: `--${stray}`,
    });
  const { ruleset, set } = args;
  const own = Object.fromEntries(takes.map((option) => [option, args[option]]));
  const onWarning = (message: string): void => warn(`warning: ${message}`);
  return answer({ ...own, ruleset, set, readFile: readWritten, onWarning });
}

export default async function exactOdds(args: OddsArgs): Promise<Exit> {
  const word = args.question.trim();
  const made = /^\p{L}\w*$/u.test(word) && !handfulOf(word) ? answerQuestion(args) : answerFormula(args);
  await present(args, { kind: 'odds', tables: Object.keys(made[1].tables) }, async () => made);
  return Exit.Fine;
}
