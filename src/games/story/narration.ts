import type { Narrator } from '../../kit/game.js';
import { capitalised, listed } from '../../text/names.js';
import { counted, figure, signedFigure } from '../../text/numbers.js';
import type { Character, Realm } from './character.js';
import { KINDS, TRAITS } from './mix.js';
import { STEPS } from './rules.js';
import { isSafe } from './stakes.js';
import { Kind } from './task.js';

const HARM_WORDS = ['to Body', 'to Soul', 'to Body and Soul'];

const points = (count: number, kind: string): string => counted(count, `${kind} point`);
const some = (count: number, text: string): string[] => (count === 0 ? [] : [text]);

function traitText({ traits }: Character, trait: number): string {
  return `${capitalised(TRAITS[trait])} ${traits[trait]}`;
}

function lastSpecialism({ book, task }: Character): string {
  const { fields, bonuses, counted } = task.specialisms;
  return `${book.fields[fields[counted - 1]]} ${signedFigure(bonuses[counted - 1])}`;
}

/** Puts a campaign into words. It is there only in a replay, and changes nothing. */
export class Narration {
  /** The latest payment, which is told with what it bought. */
  private payment = '';

  constructor(private readonly narrator: Narrator) {}

  private say({ player }: Character, event: string, text: string, facts: object = {}): void {
    this.narrator.say(`${player.name} ${text}`, { event, character: player.name, ...facts });
  }

  opens(party: readonly Character[]): void {
    this.narrator.chapter('The party');
    for (const character of party) {
      const held = Object.entries(character.player.specialisms).map(([field, step]) => `${step} ${field}`);
      const realms = `Body ${character.body.value} and Soul ${character.soul.value}`;
      this.say(character, 'starts', `has ${realms}, with ${listed(held) || 'no specialism'}.`);
      this.plots(character);
    }
  }

  scene(scene: number): void {
    this.narrator.chapter(`Scene ${scene}`);
  }

  plots({ player, body, soul }: Character): void {
    this.narrator.plot(player.name, Math.min(body.woundsLeft, soul.woundsLeft));
  }

  closes(party: readonly Character[]): void {
    for (const character of party.filter(({ playing }) => playing)) {
      const { count, complications } = character;
      const won = `${figure(count.successes)} of ${counted(count.setTasks, 'task')} won`;
      this.say(character, 'survives', `sees the end, with ${won} and ${counted(complications, 'complication')}.`);
    }
  }

  faces(character: Character, penalty: number, description: number): void {
    const { book, task } = character;
    const { difficulty, total, danger } = task;
    const kind = task.side
      ? 'seeks out a side task'
      : `faces ${task.kind === Kind.Extended ? 'an extended' : 'a'} task`;
    const risk = book.flat ? '' : ` (${danger.name}${isSafe(character) ? '' : ` ${HARM_WORDS[task.harm]}`})`;
    const parts = [
      traitText(character, task.firstTrait),
      ...(task.specialisms.counted > 0 ? [lastSpecialism(character)] : []),
      ...some(penalty, `complications ${figure(-penalty)}`),
      ...some(description, `description ${signedFigure(description)}`),
    ];
    const text = `${kind} of ${book.fields[task.field]} at difficulty ${difficulty}${risk}. ${parts.join(', ')}: total ${figure(total)}.`;
    this.say(character, 'task', text, { kind: KINDS[task.kind], danger: danger.name, difficulty, total });
  }

  accelerates(character: Character): void {
    const { difficulty } = character.task;
    this.say(character, 'accelerates', `is passing, but the task accelerates to ${difficulty}.`, { difficulty });
  }

  exerts(realm: Realm, price: number): void {
    this.payment = points(price, realm.name);
  }

  pays(story: number, legend: number, tragedy: number): void {
    const paid = Object.entries({ Legend: legend, Story: story, Tragedy: tragedy });
    this.payment = listed(paid.flatMap(([kind, count]) => some(count, points(count, kind)))) || 'nothing';
  }

  private adds(character: Character, aid: string): void {
    const { total } = character.task;
    const { payment } = this;
    this.say(character, 'effort', `pays ${payment} to add ${aid}: total ${figure(total)}.`, { payment, total });
  }

  addsTrait(character: Character, trait: number, description: number): void {
    const parts = [traitText(character, trait), ...some(description, `description ${signedFigure(description)}`)];
    this.adds(character, parts.join(', '));
  }

  addsSpecialism(character: Character): void {
    this.adds(character, lastSpecialism(character));
  }

  boosts(character: Character): void {
    this.adds(character, figure(character.book.rules.effort.boost));
  }

  triesAgain(character: Character): void {
    const { shortfall } = character.task;
    this.say(character, 'round', `is ${shortfall} short, and takes the partial consequences to try again.`);
  }

  succeeds(character: Character, style: boolean, earned: number): void {
    const reward = earned > 0 ? `, and earns ${points(earned, 'Story')}` : '';
    this.say(character, 'success', `succeeds${style ? ' with style' : ''}${reward}.`, { style, earned });
  }

  throws(character: Character, shed: number, called: boolean): void {
    const debt = points(shed, 'Tragedy');
    const text = called ? `has the whole debt of ${debt} called in by the GM.` : `throws the task to shed ${debt}.`;
    this.say(character, called ? 'calledIn' : 'sheds', text, { points: shed });
  }

  fails(character: Character, shortfall: number, consequence: boolean): void {
    const { task } = character;
    const how = shortfall === task.shortfall ? 'fails by' : `gives up ${task.shortfall} short, which counts as`;
    const text = `${how} ${shortfall}${consequence ? ', with a consequence for the story' : ''}.`;
    this.say(character, 'failure', text, { shortfall, consequence });
  }

  hurt(character: Character, realm: Realm, lost: number, byDanger: number, byEmptyPool: number): void {
    const parts = [
      ...some(lost, `loses ${points(lost, realm.name)} (${realm.pool} left)`),
      ...some(byDanger, `faces ${byDanger} ${realm.woundName} from the danger`),
      ...some(byEmptyPool, `faces ${byEmptyPool} ${realm.woundName} from the empty pool`),
    ];
    if (parts.length === 0) return;
    this.say(character, 'hurt', `${listed(parts)}.`, { realm: realm.name, lost, byDanger, byEmptyPool });
  }

  refuses(character: Character, realm: Realm): void {
    this.say(character, 'refuses', `pays ${this.payment} to refuse a point of ${realm.woundName}.`);
  }

  wounded(character: Character, { woundName, wounds, value }: Realm): void {
    this.say(character, 'wound', `takes ${woundName} (${wounds} of ${value}) and a complication.`, { wounds });
    if (character.dead) this.say(character, 'dies', 'dies.');
    if (character.collapsed) this.say(character, 'collapses', 'collapses.');
  }

  becomesLegend(character: Character, earned: number): void {
    this.say(character, 'legend', `earns ${points(earned, 'Legend')}.`);
  }

  awarded(character: Character, award: number): void {
    const text = `gains ${points(award, 'Story')} for a major scene, and holds ${figure(character.story)}.`;
    this.say(character, 'award', text, { points: award });
  }

  asksRemoval(character: Character, agreed: boolean): void {
    const text = agreed
      ? `pays ${this.payment} to remove a complication (${character.complications} left).`
      : 'asks to remove a complication, but the GM says no.';
    this.say(character, 'removal', text, { agreed });
  }

  learns(character: Character, field: number, step: number, keeps: boolean): void {
    const bought = `a ${STEPS[step]} specialism in ${character.book.fields[field]}`;
    const old = step === 0 ? '' : `, ${keeps ? 'keeping' : 'in place of'} the ${STEPS[step - 1]} one`;
    this.say(character, 'learns', `pays ${this.payment} for ${bought}${old}.`);
  }

  rests(character: Character, hours: number, weeks: number, restored: number): void {
    if (restored === 0) return;
    const { body, soul, legend } = character;
    const time = weeks > 0 ? counted(weeks, 'week') : counted(hours, 'hour');
    const text = `rests for ${time}, and has Body ${body.pool} and Soul ${soul.pool}.`;
    this.say(character, 'rest', text, { body: body.pool, soul: soul.pool, legend });
  }

  treated(character: Character, { woundName, wounds }: Realm): void {
    this.say(character, 'treated', `is treated for a point of ${woundName} (${wounds} left).`);
  }
}
