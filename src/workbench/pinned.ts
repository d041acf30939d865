import { type Result, resultOf } from '../analysis/result.js';
import type { ScenarioFile } from '../node/output/workbench-page.js';
import type { Card } from '../report/document.js';
import { changeText, differenceText, isClear, valueText } from '../report/phrases.js';
import { differenceOf } from '../report/run/cast.js';
import { metricNamed } from '../report/run/comparisons.js';
import { headlineCards } from '../report/run/report.js';
import { runTables } from '../report/run/tables.js';
import { cellLabel } from '../scenario/cells.js';
import type { CardChoice } from '../scenario/report-plan.js';
import type { Scenario } from '../scenario/scenario.js';
import { playAlike } from '../scenario/setup.js';
import { type GroupResults, trial } from '../simulate/simulation.js';
import { InputError, messageOf } from '../text/problem.js';
import { readScenarioFile } from './scenario-file.js';

/** What the pinned scenario adds to a stage's report. */
export interface Effect {
  description: string;
  cards: Card[];
  csv?: () => string;
}

/** Plays each cell that a headline card is about beside the same cell as it was pinned, on the present dice. */
export class Pinned {
  /** By the cell's place, for those that have changed. */
  readonly groups = new Map<number, GroupResults>();
  private readonly pinned: Scenario;

  constructor(
    private readonly now: Scenario,
    file: ScenarioFile,
  ) {
    try {
      this.pinned = readScenarioFile(file);
    } catch (error) {
      throw new InputError(`the pinned base cannot be read, so unpin it. ${messageOf(error)}`);
    }
    if (this.pinned.game !== now.game)
      throw new InputError(`the pinned base is a ${this.pinned.game.title} scenario. Unpin it to play another game.`);
    for (const place of new Set([0, ...now.report.cards.map((card) => this.placeOf(card))])) {
      const cells = this.pair(place)?.cells.map(({ variant, setup }) => ({ setup, label: variant }));
      if (!cells || playAlike(cells[0].setup, cells[1].setup)) continue;
      this.groups.set(place, trial(now, cells, { metrics: now.metrics, pairs: [[1, 0]] }));
    }
  }

  private placeOf({ point, variant }: CardChoice): number {
    return point * this.now.variants.length + this.now.variants.indexOf(variant);
  }

  /** A cell then and now as two variants of one scenario, so that results and replays treat them as any other pair. */
  pair(place: number): Scenario | undefined {
    const now = this.now.cells[place];
    const pinned = this.pinned.cells.find((cell) => cellLabel(cell) === cellLabel(now));
    if (!pinned) return undefined;
    const cells = Object.entries({ pinned, now }).map(([variant, { setup }]) => ({ variant, point: {}, setup }));
    return { ...this.now, variants: ['pinned', 'now'], cells, sweep: [], claims: [] };
  }

  effect(result: Result): Effect {
    const pairs = new Map(
      [...this.groups].map(([place, group]) => [place, resultOf(this.pair(place) as Scenario, [group])]),
    );
    const [first] = pairs.values();
    if (!first) {
      const description = this.pair(0)
        ? 'Pinned as the base. Change a rule or a player to see exactly what that does to these figures.'
        : 'The sweep has changed since the base was pinned, so nothing can be compared. Pin again.';
      return { description, cards: headlineCards(result) };
    }
    const cards = result.report.cards.flatMap((choice) => {
      const [card] = headlineCards({ ...result, report: { ...result.report, cards: [choice] } });
      const place = this.placeOf(choice);
      const pair = pairs.get(place);
      const note = pair ? changeNote(pair, choice.metric) : this.pair(place) ? 'No change' : 'New since the pin';
      const whose = result.cells.length > 1 && !choice.label ? `\nfor ${cellLabel(result.cells[place])}` : '';
      return card ? [{ ...card, note: note + whose }] : [];
    });
    const changes = differenceOf(this.now.game, first.cells[0].setup, first.cells[1].setup).words;
    const cells = [...pairs].map(([place, pair]) => ({
      ...result.cells[place],
      differences: pair.cells[1].differences,
    }));
    return {
      description: `Changed since the pin: ${changes} Each career is compared with its twin on the same dice.`,
      cards,
      csv: runTables({ ...result, cells }).differences,
    };
  }
}

/** The change, its 95% interval and the old figure, a line each. */
function changeNote(pair: Result, name: string): string {
  const [before, now] = pair.cells;
  const metric = metricNamed(pair, name);
  const change = now.differences?.[name];
  if (change?.mean == null) return 'Cannot be compared';
  if (change.mean === 0 && change.se === 0) return 'No change';
  const size = changeText(change.mean, metric);
  const whole = differenceText(change, metric);
  const lines = isClear(change) ? [size, whole.slice(size.length).trim()] : ['No clear change', whole];
  return [...lines, `was ${valueText(before.estimates[name].mean, metric)}`].filter(Boolean).join('\n');
}
