import { type Books, binStart, bracketLabel, type Counted, namedRows, rowAt, type Shown } from '../../../kit/index.js';
import { endingRows, rateRows, sum, upTo } from '../../../kit/tables.js';
import { survival } from '../../../stats/survival.js';
import { tidy } from '../../../text/numbers.js';
import { hope } from '../band.js';
import type { BandSetup } from '../players.js';
import { pointCost } from '../stakes.js';

/** Turns a variant's tallies into the tables behind its charts. */

function demos({ rules }: BandSetup, counted: Counted) {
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

function thefts({ members }: BandSetup, counted: Counted) {
  const tally = counted.rates('thefts');
  return members.flatMap(({ name: winner }, row) =>
    members.flatMap(({ name: loser }, seat) => (seat === row ? [] : { winner, loser, ...tally.rate(row, 1 + seat) })),
  );
}

function spells(counted: Counted) {
  const [over, cutShort] = ['spells over', 'spells cut short'].map((name) => counted.counts(name));
  return upTo(over.rows).flatMap((escapes) =>
    survival([...over.row(escapes)], [...cutShort.row(escapes)]).map(({ length, n, over, low, high }) => ({
      spell: escapes === 0 ? 'hooked' : 'clean',
      escapes: escapes === 0 ? null : escapes,
      sessions: length,
      n,
      over: tidy(over),
      low: tidy(low),
      high: tidy(high),
    })),
  );
}

export function tables(setup: BandSetup, counted: Counted, books: Books) {
  const { rules } = setup;
  const ledger = books.ledger(hope);
  const ages = namedRows(rules.ages).map(({ name, index }, _, all) => ({
    bracket: name,
    ages: bracketLabel(all, index),
  }));
  const staked = (point: number, to: number) => ({
    point,
    cost: pointCost(rules.songs, point),
    to: ['staker', 'band'][to],
  });
  return {
    endings: endingRows(counted, 'endings', books.endings),
    timeline: ledger.timeline(counted, rules.hope.cap),
    ledger: ledger.totals(counted),
    ages: ledger.byGroup(counted, ages),
    drift: rateRows(counted, 'drift', (bin) => ({ hope: binStart(bin), hopeTo: binStart(bin + 1) - 1 }), 'number'),
    stakes: rateRows(counted, 'stakes', staked, 'number'),
    demos: demos(setup, counted),
    thefts: thefts(setup, counted),
    spells: spells(counted),
    'tn-lost': rateRows(counted, 'tnLost', (_, tnLost) => ({ tnLost })),
  };
}

export type BandTables = ReturnType<typeof tables>;
export type BandShown = Shown<BandSetup, BandTables>;
