import { COLOURS, type Figure, panels, type Scale, type Spec } from '../../../kit/charts/figure.js';
import { lineChart } from '../../../kit/charts/lines.js';
import { capitalised, highest, listed, percent, spoken } from '../../../kit/index.js';
import type { NavyShown } from './tables.js';

/** What the rules offer an officer at one task. These figures are exact, so they have no intervals. */

type AgeRow = NavyShown['tables']['ages'][number];

const AGE = { title: 'Age', whole: true };
const HONOR = { title: 'Honor (Practicality is the rest)', whole: true };
const PANEL_HEIGHT = 200;

/** The difficulty that stands for them all: the middle one, or the harder of the middle two. */
function middling({ setup }: NavyShown): string {
  const names = Object.keys(setup.rules.difficulties);
  return names[names.length >> 1];
}

/** "routine at 12–14", for each run of ages that has the same best difficulty. */
function bestByAge(rows: AgeRow[]): string[] {
  const best = [...new Set(rows.map((row) => row.age))].map((age) =>
    highest(
      rows.filter((row) => row.age === age),
      (row) => row.notice,
    ),
  );
  const firsts = best.filter((row, index) => row.difficulty !== best[index - 1]?.difficulty);
  return firsts.map(({ difficulty, age }, index) => {
    const last = (firsts[index + 1]?.age ?? best[best.length - 1].age + 1) - 1;
    return `${spoken(difficulty)} at ${age === last ? age : `${age}–${last}`}`;
  });
}

export function risks({ setup, tables: { ages: rows } }: NavyShown): Figure {
  const [{ name, age }] = setup.members;
  const lines = (y: Scale, value: (row: AgeRow) => number): Spec =>
    lineChart(
      rows.map((row) => ({ x: row.age, y: value(row), series: capitalised(spoken(row.difficulty)) })),
      { x: AGE, y, height: PANEL_HEIGHT },
    );
  const wounds = rows
    .filter((row) => row.age === age[0])
    .map((row) => `${percent(row.wounds / row.lifePool)} (${spoken(row.difficulty)})`);
  return {
    title: 'At what age does boldness pay, and what does it cost?',
    caption:
      `The task that brings the most Notice is ${listed(bestByAge(rows))}. At ${age[0]}, an average task takes ${listed(wounds)} of the life pool, before healing. ` +
      `These are exact means, at the rank and Honor that ${name} starts with, for an officer who has Notice to lose.`,
    table: 'ages',
    isExact: true,
    spec: panels([
      { title: 'What a task pays', spec: lines({ title: 'Net Notice' }, (row) => row.notice) },
      {
        title: 'What a task costs',
        spec: lines({ title: 'Share of the life pool lost', percent: true }, (row) => row.wounds / row.lifePool),
      },
    ]),
  };
}

const AGE_LINES = [
  ['success', 'The whole task succeeds'],
  ['follow', 'The men follow'],
  ['familiar', 'A familiar duty is done'],
  ['unfamiliar', 'An unfamiliar duty is done'],
] as const;

export function ages(shown: NavyShown): Figure {
  const difficulty = middling(shown);
  const rows = shown.tables.ages.filter((row) => row.difficulty === difficulty);
  const starts = shown.setup.members.map(({ age }) => age[0]);
  const [young, old] = [Math.min(...starts), Math.max(...starts)].map((age) => rows[age - rows[0].age]);
  const peak = highest(rows, (row) => row.success);
  const best = rows.every((row) => row.success === peak.success)
    ? `has a chance of ${percent(peak.success)} at every age`
    : `is likeliest to succeed at ${peak.age}, with a chance of ${percent(peak.success)}`;
  const compared = (part: 'familiar' | 'unfamiliar'): string => `${percent(young[part])} against ${percent(old[part])}`;
  const chances = AGE_LINES.flatMap(([part, series]) => rows.map((row) => ({ x: row.age, y: row[part], series })));
  return {
    title: 'Are the young outclassed by the old?',
    caption:
      `A whole ${spoken(difficulty)} task ${best}. ` +
      (young === old
        ? ''
        : `At ${young.age} it is ${percent(young.success)}, and at ${old.age} it is ${percent(old.success)}. Once the men follow, the chance at ${young.age} against that at ${old.age} is ${compared('familiar')} at a familiar duty, and ${compared('unfamiliar')} at an unfamiliar one. `) +
      'These are exact chances for officers who differ only in age.',
    table: 'ages',
    isExact: true,
    spec: lineChart(chances, { x: AGE, y: { title: `Chance, in ${spoken(difficulty)} work`, percent: true } }),
  };
}

export function command(shown: NavyShown): Figure | undefined {
  const difficulty = middling(shown);
  const rows = shown.tables.command.filter((row) => row.difficulty === difficulty);
  if (rows.length < 2) return undefined;
  const { members, rules } = shown.setup;
  const [practical, middle, honourable] = [rows[0], rows[(rows.length - 1) >> 1], rows[rows.length - 1]];
  const mirrored = rows.every((row, honor) => row.leadership === rows[rows.length - 1 - honor].discipline);
  const extreme = Math.max(practical.overall, honourable.overall);
  const verdict = middle.overall === extreme ? 'equals' : middle.overall > extreme ? 'beats' : 'loses to';
  const line = (part: 'leadership' | 'discipline' | 'overall', series: string): { x: number; y: number }[] =>
    rows.map((row) => ({ x: row.honor, y: row[part], series }));
  const { dictated } = rules.command;
  return {
    title: 'Which reputation gets the men to follow?',
    caption:
      (mirrored
        ? 'Leadership and Discipline are mirror images. '
        : `At its best Leadership is followed ${percent(honourable.leadership)} of the time, and Discipline ${percent(practical.discipline)}. `) +
      `A middling reputation ${verdict} an extreme one, ${percent(middle.overall)} against ${percent(extreme)}${dictated > 0 ? `, when the men dictate the way in ${percent(dictated)} of tasks` : ''}. ` +
      `These are exact chances for ${members[0].name}, aged ${members[0].age[0]}, in ${spoken(difficulty)} work.`,
    table: 'command',
    isExact: true,
    spec: lineChart(
      [
        ...line('leadership', 'Leadership'),
        ...line('discipline', 'Discipline'),
        ...(dictated > 0 ? line('overall', 'Overall') : []),
      ],
      {
        x: HONOR,
        y: { title: 'Chance that the men follow', percent: true },
        series: { Leadership: COLOURS.blue, Discipline: COLOURS.orange, Overall: COLOURS.green },
        dots: rows.length <= 30,
      },
    ),
  };
}
