import type { Blueprint } from '../kit/assemble.js';
import { PALETTE } from '../kit/charts/figure.js';
import type { Presentation } from '../kit/charts/wording.js';
import { Ending } from '../kit/play/lifecycle.js';
import { CAREER_STARTS } from '../kit/play/moment.js';
import { spoken } from '../text/names.js';
import { type Nouns, withNouns } from '../text/nouns.js';
import { founderLabel, isVictory, type NamedCounter } from './counters.js';
import type { Extension } from './extension.js';
import { asListener, plotCounters } from './play/watching.js';

/** What a game with no rules of its own takes from its mechanics: its headline, its merit and its words. */

const MOST_HEADLINES = 4;
const SETBACK =
  /los[est]|ruin|bust|broke|bankrupt|dead|death|die|kill|fail|defeat|caught|wipe|sunk|^out$|tie|draw|eliminat|starv|crash|drown|doom|collaps|explo[ds]|destr|extinct|overrun|perish|captur|arrest|sink|tpk|game_?over|time_?(out|up)/i;
const SUCCESS = /^(won|wins?|victory|success|escaped?|survived?|saved)$/i;

export const endingWord = (metric: string): string => metric.replace(/^ended\./, '');

function goalOf(own: string[]): string | undefined {
  const hopeful = own.filter((name) => !SETBACK.test(endingWord(name)));
  return hopeful.find((name) => SUCCESS.test(endingWord(name))) ?? hopeful[0];
}

/** Who wins, how it ends, how long it takes, and then its counters. */
function headlineOf([timeIsUp, ...own]: string[], counters: NamedCounter[]): string[] {
  const goal = goalOf(own);
  const endings = own.length < MOST_HEADLINES || !goal ? own : [...new Set([goal, ...own])];
  const lengths =
    own.length > 1 ? [...endings.slice(0, MOST_HEADLINES - 1), 'sessions'] : own.length ? ['sessions', ...own] : [];
  // The members' wins add up to the same in every career.
  const wins = counters.filter(isVictory).map(({ key }) => `seat1.${key}`);
  const chosen = [...wins, ...lengths, ...counters.filter((counter) => !isVictory(counter)).map(({ key }) => key)];
  return (chosen.length > 0 ? chosen : [timeIsUp]).slice(0, MOST_HEADLINES);
}

/** Only the names say what the players are after, so `audit` prints what it took, and can be told otherwise. */
function aimsOf([, ...own]: string[], { counters }: Extension): Record<'merit' | 'best' | 'payoff' | 'shared', string> {
  const goal = goalOf(own);
  const lasting = own.length === 0 && counters.length > 0 ? counters[0].key : 'sessions';
  const shared = goal ? (own.length > 1 ? goal : '-sessions') : lasting;
  const score = counters.find(isVictory) ?? counters.find(({ of, key }) => of === 'member' && key === shared);
  return {
    merit: goal ? `if(${goal}, 1000000 - sessions, sessions)` : lasting,
    best: goal
      ? `the quickest to end in '${spoken(endingWord(goal))}'`
      : lasting === 'sessions'
        ? 'the longest'
        : `the highest in "${counters[0].title}"`,
    payoff: score ? `seatN.${score.key}` : shared,
    shared,
  };
}

function reword(extension: Extension, nouns: Nouns | undefined): [RegExp, Presentation][] {
  const { declarations, counters } = extension;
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
    ...counters
      .filter((counter) => founderLabel(counter, extension.isFlag(counter)) !== counter.title)
      .map(({ key }) => said(`seat\\d+.${key}`, own('{label} in {} of careers'))),
    said('sessions', own('the average career lasts {} sessions')),
    ...counters.map(({ key, meaning }) => said(key, meaning ? '"{label}" is {}' : '"{label}" averages {} at the end')),
  ];
}

/** Call it once every action is built, so that all the endings are known. */
export function openGame(extension: Extension, nouns: Nouns | undefined): Partial<Blueprint> {
  const { declarations, counters } = extension;
  const endings = declarations.endings.map(({ name }) => name);
  const { merit, best, payoff, shared } = aimsOf(endings, extension);
  const shown = counters.filter(({ isQuiet }) => !isQuiet);
  const plotted = shown.slice(0, PALETTE.length);
  const plot = plotCounters(plotted.map(({ key, of, title }) => ({ key, isShared: of === 'career', title })));
  const { listeners, watchers } = declarations;
  listeners[CAREER_STARTS.name] = [...(listeners[CAREER_STARTS.name] ?? []), asListener(plot)];
  watchers.push(plot);
  return {
    headline: headlineOf(endings, shown),
    merit,
    audit: { payoff, sharedPayoff: shared, answers: () => ({}), options: () => [] },
    session: withNouns('session', nouns),
    plot: { x: withNouns('Session', nouns), y: plotted.length === 1 ? plotted[0].title : 'Value' },
    wording: { nouns, best, metrics: reword(extension, nouns) },
  };
}
