import { ages, burnouts, cardsByAge } from './ages.js';
import { thefts } from './cards.js';
import { demos, endings, hope } from './careers.js';
import { drift, ledger, stakes } from './economy.js';
import { relapses, spells, tnLost } from './habits.js';

/** In the order of the report. A scenario picks them by these names. */
export const FIGURES = {
  endings,
  hope,
  ledger,
  ages,
  burnouts,
  drift,
  stakes,
  demos,
  thefts,
  'cards-by-age': cardsByAge,
  spells,
  relapses,
  'tn-lost': tnLost,
};
