import { mean } from 'simple-statistics';
import type { Audit, CellAudit } from '../../analysis/audit/audit.js';
import { type Labelled, mayBeChance } from '../../analysis/audit/options.js';
import type { Spec } from '../../kit/charts/figure.js';
import type { Game } from '../../kit/game.js';
import { BASE } from '../../scenario/cells.js';
import { capitalised } from '../../text/names.js';
import { type AnswerForm, answerReport, tablesOf } from '../answer.js';
import type { Card, Chart, Prose, Report, Section } from '../document.js';
import { differenceText, intervalText, meanText } from '../phrases.js';
import { assumptions } from '../run/assumptions.js';
import { lowered, playWords, presented } from '../wording.js';
import {
  abandonedText,
  adapting,
  auditAnswer,
  choices,
  costOfSelfishness,
  everyoneRides,
  freeRiding,
  inEach,
  temptation,
} from './captions.js';
import { ALWAYS, effectsChart, NEVER, optionsChart, TABLE_WORDS, tablesChart, variantsChart } from './charts.js';
import { leftOutSection } from './left-out.js';
import { countedLosses, ignoredGains } from './margins.js';
import { withoutMinus } from './minus.js';
import { pasteSection, strategiesYaml } from './paste.js';
import { policySection } from './policy.js';
import { AUDIT_TABLES } from './tables.js';
import {
  isUnforced,
  labelText,
  optionWords,
  playText,
  responseText,
  settlingText,
  stays,
  switchWords,
  whereText,
  who,
} from './words.js';

function cards(audit: CellAudit, game: Game): Card[] {
  const { tables, shared } = audit;
  const where = whereText(audit, game);
  if (!tables) return [];
  return (where ? (['selfish', 'cooperative'] as const) : (['written', 'selfish', 'cooperative'] as const)).map(
    (name) => ({
      label: `${shared.label}: ${TABLE_WORDS[name].toLowerCase()}`,
      value: meanText(tables[name].shared, shared),
      note: where || intervalText(tables[name].shared, shared),
    }),
  );
}

const TYPED = 'In a scenario';
const UNFORCED = 'Cannot be played';

/** Builds sections that cover every audited cell. */
class Sections {
  constructor(
    private readonly result: Audit,
    private readonly game: Game,
  ) {}

  private found(finding: (audit: CellAudit) => string): string {
    return inEach(this.result, this.game, finding);
  }

  table(
    heading: string,
    columns: string[],
    rowsOf: (audit: CellAudit) => string[][],
    more: Partial<Prose> = {},
  ): Prose | undefined {
    const { audits } = this.result;
    const rows = audits.flatMap((audit) => {
      const where = audits.length > 1 ? ` (${Object.values(audit.cell.point).join(', ')})` : '';
      return rowsOf(audit).map(([first, ...rest]) => [first + where, ...rest]);
    });
    const typed = columns.at(-1) === TYPED ? columns.length - 1 : undefined;
    return rows.length > 0 ? { heading, table: { columns, rows, typed }, ...more } : undefined;
  }

  chart(name: string, title: string, spec: Spec | undefined, caption: string): Chart | undefined {
    return spec && { name, title, caption, table: name, spec, spoken: true };
  }

  responses(): (Section | undefined)[] {
    const { result, game } = this;
    const settling = result.audits.flatMap((audit) => {
      const [where, text] = [capitalised(whereText(audit, game)), settlingText(audit)];
      return text ? [where ? `${where}: ${text}` : text] : [];
    });
    return [
      this.chart(
        'tables',
        'What does selfish play cost?',
        tablesChart(result, game),
        `${this.found(costOfSelfishness)} Selfish players take turns to switch to what is best for them. Cooperating players all serve the table.`,
      ),
      this.table('How does the best cooperation play?', ['Player', 'Play', TYPED], (audit) =>
        (audit.tables?.cooperative.plays ?? []).map((play, seat) => [
          who(audit, seat),
          playWords(game, play),
          playText(play),
        ]),
      ),
      policySection(result, game),
      this.chart(
        'responses',
        'What does a player gain by looking after themselves?',
        effectsChart(result, game, ({ responses }) => responses.map(({ gain }) => gain)),
        `${this.found(temptation)} One player changes at a time, while the others play as usual.`,
      ),
      this.table(
        "Each player's best response",
        ['Player', 'Best of those tried', 'For them', 'For the table'],
        (audit) =>
          audit.responses.map((response) => [
            who(audit, response.seat),
            responseText(response, audit, game),
            stays(response) ? '' : differenceText(response.gain.own, audit.own[response.seat]),
            stays(response) ? '' : differenceText(response.gain.shared, audit.shared),
          ]),
        { paragraphs: [this.usualPlay()] },
      ),
      settling.length > 0 ? { heading: 'Does selfish play settle?', paragraphs: settling } : undefined,
      this.moves(),
      this.chart(
        'free-riding',
        'Does free-riding pay?',
        effectsChart(result, game, (audit) => audit.freeRiding?.alone ?? []),
        `${this.found(freeRiding(game))} Each row is one player doing that, while the others play as usual. ${this.found(everyoneRides)}`,
      ),
    ];
  }

  private usualPlay(): string {
    const [[name, { meaning }]] = Object.entries(this.game.strategies);
    return `Unless a row says otherwise, a player follows the strategy "${name}": ${lowered(meaning, this.game)}.`;
  }

  options(): (Section | undefined)[] {
    const { result, game } = this;
    function change(audit: CellAudit, each: Labelled, key: 'banned' | 'forced' | 'effect', margin: number): string {
      if (key !== 'banned' && isUnforced(each)) return UNFORCED;
      return differenceText(each[key], audit.own[0]) + (mayBeChance(each[key], margin) ? ', may be chance' : '');
    }
    const meanings = [
      `${countedLosses(result)} That is a stricter test than the range shown. A loss is measured from the player's best play, or from the opposite restriction.`,
      'An option is mandatory if only the ban costs that much, and a trap if only being forced does. It is viable if both do, or if it matters that much only to the table. Otherwise it is irrelevant, or unclear if a figure is large enough but may be chance. A question mark is a close call.',
    ];
    if (
      result.audits.some(({ options }) =>
        options.some(({ seats }) => new Set(seats.map(({ label }) => label)).size > 1),
      )
    )
      meanings.push(
        'The figures are means over the players. An option that is mandatory for one and a trap for another is viable, and one that is clearly either for one player is never irrelevant.',
      );
    if (result.audits.some(({ options }) => options.some(isUnforced)))
      meanings.push(
        'If always taking an option would stop play, only its ban is judged. It is needed if the ban costs that much.',
      );
    return [
      this.chart(
        'options',
        'Which options are real choices?',
        optionsChart(result, game),
        `${this.found(choices(game))} One player is restricted while the others play as usual, so this does not say what happens if everyone does it. ${countedLosses(result)}`,
      ),
      this.table(
        'Each option, banned and forced',
        ['Option', 'Label', NEVER, ALWAYS, 'Always, against never'],
        (audit) =>
          audit.options.map((each) => [
            each.name,
            labelText(each),
            ...(['banned', 'forced', 'effect'] as const).map((key) => change(audit, each, key, mean(audit.margins))),
          ]),
        { paragraphs: meanings },
      ),
      this.table(
        'Each option, seat by seat',
        ['Option', 'Label', 'Always, against never', 'Best play without it', 'Best play with it'],
        (audit) =>
          audit.options.flatMap(({ name, seats }) =>
            seats.map((each) => [
              `${name}, for ${who(audit, each.seat)}`,
              labelText(each),
              change(audit, each, 'effect', audit.margins[each.seat]),
              playWords(game, each.bannedPlay),
              each.forcedPlay ? playWords(game, each.forcedPlay) : UNFORCED,
            ]),
          ),
        { folded: true },
      ),
    ];
  }

  variants(): (Section | undefined)[] {
    const { result, game } = this;
    const [{ shared, cell }] = result.audits;
    return [
      this.chart(
        'variants',
        'Does a variant still work once players adapt?',
        variantsChart(result, game),
        `${this.found(adapting)} Each bar is "${shared.label}" in the variant, less that in ${cell.variant}.`,
      ),
      this.table(
        'Each variant, before and after players adapt',
        ['Variant', 'Play held fixed', 'Players adapt', 'The table then'],
        ({ variants }) =>
          variants.map((each) => [
            each.variant,
            differenceText(each.fixed, shared),
            differenceText(each.adapted, shared),
            [`Is ${each.outcome === 'cycle' ? 'in a cycle' : each.outcome}`, abandonedText(each)]
              .filter(Boolean)
              .join(', and '),
          ]),
      ),
      this.table(
        'How selfish players play each variant',
        ['Player', 'Play', TYPED],
        ({ variants }) =>
          variants.flatMap(({ variant, members, plays }) =>
            plays.map((play, seat) => [`${members[seat]} in "${variant}"`, playWords(game, play), playText(play)]),
          ),
        { folded: true },
      ),
    ];
  }

  private moves(): Prose | undefined {
    const cycling = this.result.audits.some(({ settling }) => settling?.outcome === 'cycle');
    return this.table(
      'How the table adapts, move by move',
      ['Move', 'Switches to', 'For them', TYPED],
      (audit) =>
        (audit.settling?.moves ?? []).map((move, at) => [
          `Move ${at + 1}, ${who(audit, move.seat)}${at === audit.settling?.repeatsFrom ? ', starts the cycle' : ''}`,
          switchWords(move, this.game),
          differenceText(move.gain.own, audit.own[move.seat]),
          playText(move.to),
        ]),
      { folded: !cycling },
    );
  }
}

export function auditReport(found: Audit, game: Game): Report {
  const audits = found.audits.map(withoutMinus).map((audit) => ({
    ...audit,
    own: audit.own.map((metric) => presented(metric, game)),
    shared: presented(audit.shared, game),
    options: audit.options.map((option) => ({ ...option, name: optionWords(option, game) })),
  }));
  const result = { ...found, audits };
  const [first] = audits;
  if (!first) return answerReport(result, game, { sections: [], tables: {}, method: [] });
  const sections = new Sections(result, game);
  const wants = `${who(first, 0)} wants more of "${first.own[0].label}", each other player likewise, and the table ${first.negated ? 'less' : 'more'} of "${first.shared.label}"`;
  return answerReport(result, game, {
    answer: auditAnswer(result, game),
    options: `This is for --payoff ${result.payoff} and --shared-payoff ${result.sharedPayoff}. For a sharper search, give more --careers. To have the players adapt to every variant, give --variants.`,
    cards: audits.flatMap((audit) => cards(audit, game)),
    sections: [
      ...sections.responses(),
      ...sections.options(),
      ...sections.variants(),
      leftOutSection(result),
      pasteSection(result),
      ...assumptions(
        game,
        first.cell,
        audits.map(({ cell }) => cell),
      ),
    ],
    tables: tablesOf(AUDIT_TABLES, found),
    method: [
      `${first.cell.variant === BASE ? '' : `This audits "${first.cell.variant}". `}${wants}. Another payoff may give another answer. ${ignoredGains(first)} "Best" means the best of those tried, and every figure is from careers that the search did not use.`,
    ],
  });
}

export const AUDIT: AnswerForm<Audit> = {
  name: 'audit',
  report: auditReport,
  tables: AUDIT_TABLES,
  others: { 'strategies.yaml': (result) => strategiesYaml(result) || undefined },
};
