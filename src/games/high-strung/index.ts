import type { Game } from '../../kit/index.js';
import { AUDIT } from './audit.js';
import { game, hope } from './band.js';
import { career } from './career.js';
import { FIGURES } from './charts/index.js';
import { tables } from './charts/tables.js';
import { WORDING } from './charts/wording.js';
import { INTRODUCTION } from './introduction.js';
import { objections } from './objections.js';
import { CAST, MOST_SEATS, START, STRATEGIES } from './players.js';
import { POSTED_MECHANICS } from './posted.js';
import { standing, startObjections } from './start.js';
import { RULESETS } from './tables.js';
import './variables.js';

const per = 'memberSessions';

export const highStrung: Game = game.finish({
  title: 'High Strung',
  credit:
    "High Strung is clash bowley's game (Flying Mice Games). This model is unofficial: it follows his public posts, not the printed book.",
  orderOfPlay: [
    ...['card played', 'stakes revealed', 'booking', 'performance', 'gig played', 'premiere'],
    ...['life', 'member hooked', 'member escapes', 'demo', 'grind', 'session ends', 'member leaves'],
  ],
  rulesets: RULESETS,
  cast: CAST,
  seats: [1, MOST_SEATS],
  strategies: STRATEGIES,
  objections: (setup) => [...objections(setup), ...startObjections(setup)],
  start: { settings: START, standing, afresh: ['memberSessions'] },
  career,
  newcomer: ({ members, policy, strategies }, seat) =>
    policy.recruit === 'inherit' ? members[seat] : strategies[policy.recruit],
  // Totals mostly measure how long a career lasted, so the economy is also given per member-session.
  measures: ({ start }, books) => [
    ...books.ledger(hope).rates(per, 'per member per session'),
    {
      name: 'rate.songs',
      label: 'Net Hope from songs, per member per session',
      value: 'hope.premiere + hope.refund - hope.invest',
      per,
    },
    {
      name: 'rate.burnouts',
      label: 'Burnouts per member per session',
      value: start ? `burnouts - ${Object(start.soFar).burnouts ?? 0}` : 'burnouts',
      per,
    },
    { name: 'sessionsToSign', label: 'Sessions to a signing', value: 'sessions', given: 'signed' },
  ],
  introduction: INTRODUCTION,
  headline: ['signed', 'brokeUp', 'sessions', 'burnouts'],
  // A quick signing is best. Then comes a long life, and the best demo settles ties.
  outOfTime: 'faded',
  merit: 'if(signed, 9000 - sessions, sessions + 2000 * faded) + bestDemo / (bestDemo + 100)',
  tables,
  mechanics: POSTED_MECHANICS,
  wording: WORDING,
  figures: FIGURES,
  audit: AUDIT,
});
