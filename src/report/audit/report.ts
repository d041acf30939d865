import type { Audit, CellAudit } from '../../analysis/audit/audit.js';
import type { Labelled } from '../../analysis/audit/options.js';
import type { Spec } from '../../kit/charts/figure.js';
import type { Game } from '../../kit/game.js';
import { BASE } from '../../scenario/cells.js';
import { answerReport } from '../answer.js';
import type { Card, Chart, Prose, Report, Section } from '../document.js';
import { changeText, differenceText, intervalText, valueText } from '../phrases.js';
import { assumptions } from '../run/assumptions.js';
import { effectsChart, optionsChart, TABLE_WORDS, tablesChart, variantsChart } from './charts.js';
import { auditTables } from './tables.js';
import {
  freeRidingText,
  LABEL_WORDS,
  optionsText,
  playText,
  responseText,
  selfishnessText,
  settlingText,
  stays,
  strategiesYaml,
  temptationText,
  whereText,
  who,
} from './words.js';

function cards(audit: CellAudit): Card[] {
  const { tables, shared } = audit;
  if (!tables) return [];
  return (
    whereText(audit) ? (['selfish', 'cooperative'] as const) : (['written', 'selfish', 'cooperative'] as const)
  ).map((name) => ({
    label: `${shared.label}: ${TABLE_WORDS[name].toLowerCase()}`,
    value: valueText(tables[name].shared.mean, shared),
    note: whereText(audit) || intervalText(tables[name].shared, shared),
  }));
}

const labelText = ({ label, sure }: Labelled): string => LABEL_WORDS[label] + (sure ? '' : '?');

/** Builds sections that cover every audited cell. */
class Sections {
  constructor(private readonly result: Audit) {}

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
    return rows.length > 0 ? { heading, table: { columns, rows }, ...more } : undefined;
  }

  chart(name: string, title: string, spec: Spec | undefined, caption: string): Chart | undefined {
    return spec && { name, title, caption, table: name, spec };
  }

  summary(): Prose[] {
    return this.result.audits.map((audit) => ({
      heading: `What will players do${whereText(audit) && ` with ${whereText(audit)}`}?`,
      paragraphs: [
        audit.responses.length > 0 ? temptationText(audit) : '',
        settlingText(audit),
        selfishnessText(audit),
        freeRidingText(audit),
        optionsText(audit),
      ].filter(Boolean),
    }));
  }

  responses(): (Section | undefined)[] {
    const { result } = this;
    return [
      this.chart(
        'responses',
        'What does a player gain by looking after themselves?',
        effectsChart(result, ({ responses }) => responses.map(({ gain }) => gain)),
        'One player takes the best play found for them, while the others play as written.',
      ),
      this.table(
        "Each player's best response",
        ['Player', 'Best of those tried', 'For them', 'For the table'],
        (audit) =>
          audit.responses.map((response) => [
            who(audit, response.seat),
            responseText(response),
            stays(response) ? '' : differenceText(response.gain.own, audit.own[response.seat]),
            stays(response) ? '' : differenceText(response.gain.shared, audit.shared),
          ]),
      ),
      this.chart(
        'tables',
        'What does selfish play cost?',
        tablesChart(result),
        'Selfish players take turns to switch to their best response. Cooperating players all serve the table.',
      ),
      this.chart(
        'free-riding',
        'Does free-riding pay?',
        effectsChart(result, ({ freeRiding }) => freeRiding?.alone ?? []),
        'One player gives nothing, while the others play as written. It pays if their own bar is above 0.',
      ),
    ];
  }

  options(): (Section | undefined)[] {
    const change = (audit: CellAudit, each: Labelled, key: 'banned' | 'forced' | 'effect'): string =>
      differenceText(each[key], audit.own[0]);
    const meanings =
      'An option is mandatory if only a ban costs the player, and a trap if only forcing it does. It is viable if both cost, or if it matters only to the table. Otherwise it is irrelevant. A question mark is a close call.';
    return [
      this.chart(
        'options',
        'Which options are real choices?',
        optionsChart(this.result),
        'What a player loses if they may never take an option, or must always, after rethinking their other choices. It is the mean over the seats.',
      ),
      this.table(
        'Each option, banned and forced',
        ['Option', 'Label', 'Never', 'Always'],
        (audit) =>
          audit.options.map((each) => [
            each.name,
            labelText(each),
            change(audit, each, 'banned'),
            change(audit, each, 'forced'),
          ]),
        { paragraphs: [meanings] },
      ),
      this.table(
        'Each option, seat by seat',
        ['Option', 'Label', 'Always, less never', 'Best play without it', 'Best play with it'],
        (audit) =>
          audit.options.flatMap(({ name, seats }) =>
            seats.map((each) => [
              `${name}, for ${who(audit, each.seat)}`,
              labelText(each),
              change(audit, each, 'effect'),
              playText(each.bannedPlay),
              playText(each.forcedPlay),
            ]),
          ),
        { folded: true },
      ),
    ];
  }

  variants(): (Section | undefined)[] {
    const [{ shared, cell }] = this.result.audits;
    return [
      this.chart(
        'variants',
        'Does a variant still work once players adapt?',
        variantsChart(this.result),
        `"${shared.label}" in each variant, less ${cell.variant}: first as written, then with selfish players in both.`,
      ),
      this.table(
        'Each variant, before and after players adapt',
        ['Variant', 'Play held fixed', 'Players adapt', 'The table is'],
        ({ variants }) =>
          variants.map(({ variant, fixed, adapted, outcome }) => [
            variant,
            differenceText(fixed, shared),
            differenceText(adapted, shared),
            outcome === 'cycle' ? 'in a cycle' : outcome,
          ]),
      ),
      this.table(
        'How selfish players play each variant',
        ['Player', 'Play'],
        ({ variants }) =>
          variants.flatMap(({ variant, members, plays }) =>
            plays.map((play, seat) => [`${members[seat]} in ${variant}`, playText(play)]),
          ),
        { folded: true },
      ),
    ];
  }

  moves(): Prose | undefined {
    const cycling = this.result.audits.some(({ settling }) => settling?.outcome === 'cycle');
    return this.table(
      'How the table adapts, move by move',
      ['Move', 'Switches to', 'For them'],
      (audit) =>
        (audit.settling?.moves ?? []).map(({ seat, to, gain }, at) => [
          `Move ${at + 1}, ${who(audit, seat)}${at === audit.settling?.repeatsFrom ? ', starts the cycle' : ''}`,
          playText(to),
          differenceText(gain.own, audit.own[seat]),
        ]),
      { folded: !cycling },
    );
  }
}

export function auditReport(result: Audit, game: Game): Report {
  const { audits, payoff, sharedPayoff } = result;
  const [first] = audits;
  if (!first) return answerReport(result, game, { sections: [], tables: {}, method: [] });
  const sections = new Sections(result);
  const code = strategiesYaml(result);
  const { variant } = first.cell;
  const paste = `Paste this into the scenario, and "hopesim run" plays each table.${variant === BASE ? '' : ` Add the changes of ${variant} to each.`}`;
  return answerReport(result, game, {
    cards: audits.flatMap(cards),
    sections: [
      ...sections.summary(),
      ...sections.responses(),
      ...sections.options(),
      ...sections.variants(),
      code !== '' && { heading: 'The strategies found', paragraphs: [paste], code },
      sections.moves(),
      ...(audits.length === 1 ? assumptions(game, first.cell.setup) : []),
    ],
    tables: auditTables(result),
    method: [
      `This audits ${variant}. Each player wants more of ${payoff}, and the table more of ${sharedPayoff}; another payoff may give another answer. A player ignores a gain below ${changeText(first.margins[0], first.own[0]).replace('+', '')}. "Best" means the best of those tried, and every figure is from dice that the search did not use.`,
    ],
  });
}

export function auditFiles(result: Audit): Record<string, string> {
  const yaml = strategiesYaml(result);
  return yaml ? { 'strategies.yaml': yaml } : {};
}
