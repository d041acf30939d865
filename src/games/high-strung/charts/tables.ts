import { type Books, binStart, bracketLabel, type Counted, namedRows, type Row, rowAt } from '../../../kit/index.js';
import { endingRows, sum, upTo } from '../../../kit/tables.js';
import { survival } from '../../../stats/survival.js';
import { tidy } from '../../../text/numbers.js';
import { hope } from '../band.js';
import type { BandSetup } from '../players.js';
import { TOP_STAKE } from '../stake-return.js';
import { stakeCost } from '../stakes.js';

/** Turns a variant's tallies into the tables behind its charts. */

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
      row === column ? [] : [{ winner: winner.name, loser: loser.name, ...tally.rate(row, 1 + column) }],
    ),
  );
}

function spells(counted: Counted): Row[] {
  const [over, cutShort] = ['spells over', 'spells cut short'].map((name) => counted.counts(name));
  return upTo(over.rows).flatMap((escapes) => {
    return survival([...over.row(escapes)], [...cutShort.row(escapes)]).map(({ length, n, over, low, high }) => ({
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

export function tables(setup: BandSetup, counted: Counted, books: Books): Record<string, Row[]> {
  const ledger = books.ledger(hope);
  const ages = namedRows(setup.rules.ages).map(({ name, index }, _, all) => ({
    bracket: name,
    ages: bracketLabel(all, index),
  }));
  return {
    endings: endingRows(counted, 'endings', books.endings),
    timeline: ledger.timeline(counted, setup.rules.hope.cap),
    ledger: ledger.totals(counted),
    ages: ledger.byGroup(counted, ages),
    drift: drift(counted),
    stakes: stakes(setup, counted),
    demos: demos(setup, counted),
    thefts: thefts(setup, counted),
    spells: spells(counted),
    'tn-lost': tnLost(counted),
  };
}
