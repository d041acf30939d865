import { Dice } from '../dice/dice.js';
import type { Narrator } from '../kit/game.js';
import { type Cell, cellLabel, type Point } from '../scenario/cells.js';
import { type CellChoice, pickCell } from '../scenario/pick.js';
import { MOST_CAREERS, type Scenario } from '../scenario/scenario.js';
import { SOUGHT } from '../scenario/sought.js';
import { readNumber } from '../scenario/values.js';
import { BlockValues } from '../simulate/block-values.js';
import { discardedTallies } from '../simulate/discarded.js';
import { ready } from '../simulate/group.js';
import { explained } from '../simulate/simulation.js';
import { type Chances, type ChancesChoices, chancesOf } from './chances/chances.js';
import type { Found } from './find.js';

export interface Chapter {
  title: string;
  /** Each has its sentence as `text`, beside whatever facts the game gave. */
  events: ({ text: string } & Record<string, unknown>)[];
  /** This chapter's point on each line of the chart. */
  plotted: Record<string, number>;
}

/** One career, told. */
export interface Story {
  variant: string;
  point: Point;
  chapters: Chapter[];
  /** With a `start`: the session that the first chapter comes after. */
  played?: number;
  /** The career's row of `careers.csv`. */
  metrics: Record<string, number | null>;
}

export interface Replay extends Story {
  title: string;
  game: string;
  seed: string;
  career: number;
  /** The same career under another variant, and the first chapter and event at which the two are told differently. */
  twin?: Story & { parts: { chapter: number; event: number } | null };
  chances?: Chances;
  /** If the command found this career by a test. */
  found?: Found;
}

export interface ReplayChoices extends CellChoice, ChancesChoices {
  /** From 1. */
  career: number | string;
  versus?: string;
}

/** Plays one career with the same code as a run, and a narrator listening. */
export function tell(scenario: Scenario, cell: Cell, career: number): Story {
  const { game, seed, measures } = scenario;
  const [readied] = ready(game, {
    seed,
    measures,
    pairs: [],
    cells: [{ setup: cell.setup, label: cellLabel(cell) }],
  }).cells;
  const chapters: Chapter[] = [];
  const open = (title: string): Chapter =>
    chapters[chapters.push({ title, events: [], plotted: Object.create(null) }) - 1];
  const current = (): Chapter => chapters.at(-1) ?? open('The career');
  const narrator: Narrator = {
    chapter: open,
    say: (text, facts) => current().events.push({ ...facts, text }),
    plot: (series, value) => {
      current().plotted[series] = value;
    },
  };
  const sheet = new BlockValues(game, readied);
  try {
    sheet.play(new Dice(seed), career, 1, discardedTallies(readied.shapes), narrator);
  } catch (error) {
    throw explained(error, scenario);
  }
  const readings = readied.readings.filter(({ name }) => name !== SOUGHT);
  const metrics = Object.fromEntries(readings.map((reading) => [reading.name, sheet.reading(0, reading)]));
  return {
    variant: cell.variant,
    point: cell.point,
    chapters,
    played: cell.setup.start?.played as number | undefined,
    metrics,
  };
}

function parting(a: Chapter[], b: Chapter[]): { chapter: number; event: number } | null {
  for (let chapter = 0; chapter < Math.max(a.length, b.length); chapter++) {
    const [ours, theirs] = [a, b].map((chapters) => chapters[chapter]?.events ?? []);
    for (let event = 0; event < Math.max(ours.length, theirs.length); event++) {
      if (ours[event]?.text !== theirs[event]?.text) return { chapter, event };
    }
  }
  return null;
}

/** `most` is the highest career number allowed: by default, any. */
export function replayCareer(scenario: Scenario, choices: ReplayChoices, most = MOST_CAREERS): Replay {
  const career = readNumber({ value: String(choices.career), place: { file: '--career' } }, [1, most], true);
  const cell = pickCell(scenario, choices);
  const story = { ...tell(scenario, cell, career), chances: chancesOf(scenario, cell, career, choices) };
  const replay = { title: scenario.title, game: scenario.game.name, seed: scenario.seed, career, ...story };
  if (choices.versus === undefined) return replay;
  const twin = tell(scenario, pickCell(scenario, { ...choices, variant: choices.versus }, '--versus'), career);
  return { ...replay, twin: { ...twin, parts: parting(story.chapters, twin.chapters) } };
}
