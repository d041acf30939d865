import type { Blueprint } from '../kit/assemble.js';
import { PALETTE } from '../kit/charts/figure.js';
import type { Presentation } from '../kit/charts/wording.js';
import { Ending } from '../kit/play/lifecycle.js';
import { CAREER_STARTS } from '../kit/play/moment.js';
import { spoken } from '../text/names.js';
import { type Nouns, withNouns } from '../text/nouns.js';
import type { Extension } from './extension.js';
import { asListener, plotCounters } from './play/watching.js';

/** What a game with no rules of its own takes from its mechanics: its headline, its merit and its words. */

const MOST_HEADLINES = 4;
const SETBACK = /los[est]|ruin|bust|broke|bankrupt|dead|death|die|kill|fail|defeat|caught|wipe|sunk|^out$|tie|draw/i;
const VICTORY = /^(won|wins?|winner)$/i;

export const endingWord = (metric: string): string => metric.replace(/^ended\./, '');

/** How it ends, how long it takes, and then its counters. */
function headlineOf([timeIsUp, ...own]: string[], counters: string[]): string[] {
  const lengths =
    own.length > 1 ? [...own.slice(0, MOST_HEADLINES - 1), 'sessions'] : own.length ? ['sessions', ...own] : [];
  const chosen = [...lengths, ...counters];
  return (chosen.length > 0 ? chosen : [timeIsUp]).slice(0, MOST_HEADLINES);
}

/** Only the names say what the players are after, so `audit` prints what it took, and can be told otherwise. */
function aimsOf([, ...own]: string[], { counters }: Extension): { merit: string; payoff: string; shared: string } {
  const goal = own.find((name) => !SETBACK.test(endingWord(name)));
  const lasting = own.length === 0 && counters.length > 0 ? counters[0].key : 'sessions';
  const shared = goal ? (own.length > 1 ? goal : '-sessions') : lasting;
  const scores = counters.filter(({ of }) => of === 'member');
  const score = scores.find(({ name }) => VICTORY.test(name)) ?? scores.find(({ key }) => key === shared);
  return {
    merit: goal ? `if(${goal}, 1000000 - sessions, sessions)` : lasting,
    payoff: score ? `seatN.${score.key}` : shared,
    shared,
  };
}

function reword({ declarations, counters }: Extension, nouns: Nouns | undefined): [RegExp, Presentation][] {
  const { endings, metrics, rules } = declarations;
  const own = (text: string): string => withNouns(text, nouns);
  const said = (name: string, says: string): [RegExp, Presentation] => [
    new RegExp(`^${name.replaceAll('.', '\\.')}$`),
    { says },
  ];
  // A label is itself put in double quotes in titles and captions.
  const ends = endings.map(({ name }, place) =>
    place === 0 ? own('run out of sessions') : `end in '${spoken(endingWord(name))}'`,
  );
  declarations.endings = endings.map(
    ({ name, sentence }, place) => new Ending(name, `${own('Careers')} that ${ends[place]}`, sentence, place),
  );
  declarations.metrics = metrics.map((each) => (each.name === 'sessions' ? { ...each, label: own(each.label) } : each));
  rules.sessions = { ...rules.sessions, meaning: own(rules.sessions.meaning) };
  return [
    ...endings.map(({ name }, place) => said(name, `{} of ${own('careers')} ${ends[place]}`)),
    said('sessions', own('the average career lasts {} sessions')),
    ...counters.map(({ key, meaning }) => said(key, meaning ? '"{label}" is {}' : '"{label}" averages {} at the end')),
  ];
}

/** Call it once every action is built, so that all the endings are known. */
export function openGame(extension: Extension, nouns: Nouns | undefined): Partial<Blueprint> {
  const { declarations, counters } = extension;
  const endings = declarations.endings.map(({ name }) => name);
  const { merit, payoff, shared } = aimsOf(endings, extension);
  const shown = counters.filter(({ isQuiet }) => !isQuiet);
  const plotted = shown.slice(0, PALETTE.length);
  const plot = plotCounters(plotted.map(({ key, of, title }) => ({ key, isShared: of === 'career', title })));
  const { listeners, watchers } = declarations;
  listeners[CAREER_STARTS.name] = [...(listeners[CAREER_STARTS.name] ?? []), asListener(plot)];
  watchers.push(plot);
  return {
    headline: headlineOf(
      endings,
      shown.map(({ key }) => key),
    ),
    merit,
    audit: { payoff, sharedPayoff: shared, answers: () => ({}), options: () => [] },
    session: withNouns('session', nouns),
    plot: { x: withNouns('Session', nouns), y: plotted.length === 1 ? plotted[0].title : 'Value' },
    wording: { nouns, metrics: reword(extension, nouns) },
  };
}
