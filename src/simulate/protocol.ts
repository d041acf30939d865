import { GAMES } from '../games/index.js';
import { KIT_OF } from '../kit/assemble.js';
import type { Engine, Loan } from '../kit/engine.js';
import type { Game } from '../kit/game.js';
import { extendGame } from '../mechanics/extend.js';
import type { Additions } from '../mechanics/mechanic.js';
import { type AdderLoan, adderFor } from './adder.js';
import { CareerError, type Failure } from './block-values.js';
import { giveBack } from './buffers.js';
import { type Group, type ReadyCell, type ReadyGroup, ready, wantedOf } from './group.js';
import { importGame } from './import-game.js';
import { recycle } from './packed.js';
import { type Played, playTask } from './task.js';
import { type CellLayout, layoutOf, packTotals, talliesOf } from './totals.js';

/** What an executor and its workers say to each other, on threads and in the browser alike. */

/** How a worker finds a game: built in by name, or a module's URL. */
export interface GameAddress {
  name: string;
  module?: string;
  additions?: Additions;
}

/** What has been compiled for a cell. */
interface Loans {
  rules: Loan | undefined;
  adder: AdderLoan | undefined;
}

export interface Request {
  from: number;
  to: number;
  /** Left out while it is the same as in this worker's last request. */
  work?: { game: GameAddress; group: Group; loans?: Loans[] };
  /** The buffers of this worker's earlier replies that have been read. */
  spent: ArrayBuffer[];
}

/** `buffers` are the large ones in `played`, which a worker may hand over and not copy. */
export type Outcome =
  { played: Played; buffers: ArrayBuffer[]; milliseconds: number; layout?: CellLayout[] } | { failure: Failure };
export type Reply = Outcome | 'ready';

export function attempt(group: ReadyGroup, from: number, to: number): Outcome {
  const start = performance.now();
  try {
    const played = playTask(group, from, to);
    const { totals, buffer } = packTotals(played.totals);
    recycle(talliesOf(played.totals));
    const buffers = played.rows ? [buffer, played.rows.buffer as ArrayBuffer] : [buffer];
    // With few readings, it costs less to send this than for the calling thread to ready the group too.
    const layout = group.only && layoutOf(group);
    return { played: { ...played, totals }, buffers, milliseconds: performance.now() - start, layout };
  } catch (error) {
    if (error instanceof CareerError) return { failure: error.failure };
    throw error;
  }
}

const engineOf = (game: Game, cell: ReadyCell): Engine | undefined =>
  KIT_OF.get(game)?.engineFor(wantedOf(cell), cell.tallied === true);

/** Compiling costs a thread as much as some 100,000 careers do. A search has too little to add up to want that lent. */
export function loansFor({ game, cells, only }: ReadyGroup): Loans[] {
  return cells.map((cell) => {
    const rules = engineOf(game, cell)?.lend(cell.live, cell.tallied === true);
    return { rules, adder: rules && !only ? adderFor(cell)?.lend(cell) : undefined };
  });
}

export function borrow({ game, cells }: ReadyGroup, loans: Loans[]): void {
  for (const [index, { rules, adder }] of loans.entries()) {
    const cell = cells[index];
    if (rules) engineOf(game, cell)?.borrow(cell.live, rules);
    if (adder) adderFor(cell)?.borrow(adder);
  }
}

async function gameAt({ name, module, additions }: GameAddress): Promise<Game> {
  return extendGame(module ? await importGame(module) : (GAMES.find((game) => game.name === name) as Game), additions);
}

/**
 * A worker's side. Gives the function that takes its requests, which it answers in order. `willVary` says that other
 * settings will follow even a lone variant, so that the game gets ready for them at once.
 */
export function serve(
  reply: (reply: Reply, handedOver: ArrayBuffer[]) => void,
  crash: (error: unknown) => void,
  { willVary = false } = {},
): (request: Request) => void {
  let group: ReadyGroup;
  let queue = Promise.resolve();
  reply('ready', []);
  return ({ from, to, work, spent }) => {
    giveBack(spent);
    queue = queue
      .then(async () => {
        if (work) group = ready(await gameAt(work.game), work.group);
        if (work?.loans) borrow(group, work.loans);
        if (work && willVary) group.game.expect?.([group.cells[0].live, group.cells[0].live]);
        const outcome = attempt(group, from, to);
        reply(outcome, 'buffers' in outcome ? outcome.buffers : []);
      })
      .catch(crash);
  };
}
