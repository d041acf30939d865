import type { Counted, Row } from '../../../kit/game.js';
import { bracketLabel, namedRows, rowAt } from '../../../kit/rows.js';
import { endingRows, quantileColumns, sum, upTo } from '../../../kit/tables.js';
import { binStart } from '../../../stats/histogram.js';
import { survival } from '../../../stats/survival.js';
import { tidy } from '../../../text/numbers.js';
import { Line } from '../ledger.js';
import { BAND_LINES, HOPE_LINES } from '../metrics.js';
import type { BandSetup } from '../players.js';
import { stakeCost } from '../stakes.js';
import { TOP_STAKE } from '../tallies.js';

/** Turns a variant's tallies into the tables behind its charts. */

export const ENDINGS = ['signed', 'brokeUp', 'faded'] as const;

/** A row a session: who is still playing, their Hope, and that session's ledger as a mean over all careers. */
function timeline({ members, rules }: BandSetup, counted: Counted): Row[] {
  const [ended, hope, ledger] = ['endings', 'hope', 'bySession'].map((name) => counted.counts(name));
  const rows: Row[] = [];
  for (let session = 0, playing = counted.careers; session < ended.rows && playing > 0; session++) {
    const lines = BAND_LINES.map(({ name, line }) => [
      `hope.${name}`,
      tidy(ledger.row(session)[line] / counted.careers),
    ]);
    const seats = members.flatMap((_, seat) =>
      Object.entries(quantileColumns(hope.row(session * members.length + seat), `seat${seat + 1}.`, rules.hope.cap)),
    );
    rows.push({
      session,
      playing,
      n: sum(hope.row(session * members.length)),
      ...Object.fromEntries([...lines, ...seats]),
    });
    playing -= sum(ended.row(session));
  }
  return rows;
}

function ledger(counted: Counted): Row[] {
  return BAND_LINES.map(({ name, line, sign }) => {
    const { n, mean, low, high } = counted.estimate(`rate.${name}`);
    const direction = line === Line.Stolen ? 'within' : sign > 0 ? 'in' : 'out';
    return { line: name, direction, perCareer: counted.estimate(`hope.${name}`).mean, n, mean, low, high };
  });
}

function ages({ rules }: BandSetup, counted: Counted): Row[] {
  const tally = counted.rates('byAge');
  const lines = [...HOPE_LINES, { name: 'burnouts', line: Line.Burnouts }];
  return namedRows(rules.ages).flatMap(({ name: bracket, index }, _, brackets) => {
    if (tally.total(index, Line.Sessions) === 0) return [];
    return lines.map(({ name, line }) => ({
      bracket,
      ages: bracketLabel(brackets, index),
      line: name,
      ...tally.rate(index, line),
    }));
  });
}

function drift(counted: Counted): Row[] {
  const tally = counted.rates('drift');
  return upTo(tally.rows).flatMap((bin) =>
    tally.total(bin, 0) === 0
      ? []
      : [{ hope: binStart(bin), hopeTo: binStart(bin + 1) - 1, ...tally.rate(bin, 1, 'number') }],
  );
}

function stakes({ rules }: BandSetup, counted: Counted): Row[] {
  const tally = counted.rates('stakes');
  return upTo(TOP_STAKE + 1).flatMap((point) => {
    if (tally.total(point, 0) === 0) return [];
    const cost = stakeCost(rules.songs, point) - stakeCost(rules.songs, point - 1);
    return ['staker', 'band'].map((to, index) => ({ point, cost, to, ...tally.rate(point, index + 1, 'number') }));
  });
}

function demos({ rules }: BandSetup, counted: Counted): Row[] {
  const counts = counted.counts('demos').row(0);
  const chart = namedRows(rules.demo.chart);
  const n = sum(counts);
  return upTo(counts.findLastIndex((count) => count > 0) + 1).map((bin) => ({
    score: binStart(bin),
    scoreTo: binStart(bin + 1) - 1,
    result: rowAt(chart, binStart(bin)).name,
    demos: counts[bin],
    n,
    share: tidy(counts[bin] / n),
  }));
}

function thefts({ members }: BandSetup, counted: Counted): Row[] {
  const tally = counted.rates('thefts');
  return members.flatMap((winner, row) =>
    members.flatMap((loser, column) =>
      row === column
        ? []
        : [{ winner: winner.name, loser: loser.name, ...tally.rate(0, 1 + row * members.length + column) }],
    ),
  );
}

function spells(counted: Counted): Row[] {
  const tally = counted.counts('spells');
  return upTo(tally.rows).flatMap((escapes) => {
    const [cutShort, finished] = [0, 1].map((parity) => [...tally.row(escapes)].filter((_, at) => at % 2 === parity));
    return survival(finished, cutShort).map(({ length, n, over, low, high }) => ({
      spell: escapes === 0 ? 'hooked' : 'clean',
      escapes: escapes === 0 ? null : escapes,
      sessions: length,
      n,
      over: tidy(over),
      low: tidy(low),
      high: tidy(high),
    }));
  });
}

function tnLost(counted: Counted): Row[] {
  const tally = counted.rates('tnLost');
  return upTo(tally.columns - 1).map((lost) => ({ tnLost: lost, ...tally.rate(0, lost + 1) }));
}

export function tables(setup: BandSetup, counted: Counted): Record<string, Row[]> {
  return {
    endings: endingRows(counted, 'endings', ENDINGS),
    timeline: timeline(setup, counted),
    ledger: ledger(counted),
    ages: ages(setup, counted),
    drift: drift(counted),
    stakes: stakes(setup, counted),
    demos: demos(setup, counted),
    thefts: thefts(setup, counted),
    spells: spells(counted),
    'tn-lost': tnLost(counted),
  };
}
