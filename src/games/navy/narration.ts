import type { Narrator } from '../../kit/game.js';
import { capitalised, spoken } from '../../text/names.js';
import { counted, figure, signedFigure } from '../../text/numbers.js';
import { Count, type Ending } from './metrics.js';
import type { Officer } from './officer.js';
import type { Orders } from './orders.js';
import type { Difficulty } from './rulebook.js';

interface Roll {
  dice: number;
  tn: number;
  successes: number;
  needs: number;
}

const rolled = ({ dice, tn, successes, needs }: Roll): string =>
  `${counted(dice, 'die', 'dice')} at TN ${figure(tn)}: ${counted(successes, 'success', 'successes')}, ${needs} needed`;

const sheet = ({ seamanship, leadership, discipline, lifePool }: Officer): string =>
  `Seamanship ${seamanship}, Leadership ${leadership}, Discipline ${discipline}, life pool ${lifePool}`;

const ENDINGS: Record<Ending, string> = {
  [Count.Captain]: 'leaves for a ship of their own',
  [Count.Killed]: 'has no life left, and is lost to the service',
  [Count.PassedOver]: 'is passed over',
};

/** Tells a career in words, for a replay. */
export class Log {
  /** Each seat's Notice and sheet as last told, so that only changes are. */
  private readonly told: { notice: number; sheet: string }[] = [];

  constructor(private readonly narrator: Narrator) {}

  /** Every event carries the officer's sheet as it then stands. */
  private say(officer: Officer, event: string, text: string, facts: object = {}): void {
    const { member, age, rank, notice, life, lifePool, honor, practicality } = officer;
    const { seamanship, leadership, discipline, aptitude } = officer;
    this.narrator.say(text, {
      ...{ event, officer: member.name, age, rank: rank.name, notice, life, lifePool, honor, practicality },
      ...{ seamanship, leadership, discipline, aptitude, attributes: [...officer.attributes], ...facts },
    });
    this.narrator.plot(member.name, notice);
  }

  muster(officers: readonly Officer[]): void {
    this.narrator.chapter('The officers');
    for (const officer of officers) {
      const { member, age, rank, honor, practicality, notice } = officer;
      this.told[officer.seat] = { notice, sheet: sheet(officer) };
      const text = `${member.name}, ${spoken(rank.name)}, aged ${age}: ${sheet(officer)}, Honor ${honor}, Practicality ${practicality}.`;
      this.say(officer, 'muster', text);
    }
  }

  orders({ task, year, duty, conditions, unfamiliar, dilemma }: Orders): void {
    this.narrator.chapter(`Task ${task}, year ${year}`);
    const modifier = conditions.tn === 0 ? '' : ` (TN ${signedFigure(conditions.tn)})`;
    this.narrator.say(
      `${capitalised(spoken(duty.name))}, in ${spoken(conditions.name)} conditions${modifier}.` +
        `${unfamiliar ? ' It calls for an unfamiliar skill.' : ''}${dilemma ? ' It forces a choice of conduct.' : ''}`,
      { event: 'orders', duty: duty.name, conditions: conditions.name, unfamiliar, dilemma },
    );
  }

  seeks(officer: Officer, { name }: Difficulty): void {
    const hurt = officer.life < officer.lifePool ? `, with ${officer.life} of ${officer.lifePool} life,` : '';
    this.say(officer, 'seeks', `${officer.member.name}${hurt} seeks ${spoken(name)} work.`, { difficulty: name });
  }

  conduct(officer: Officer, honourably: boolean): void {
    const text = `${officer.member.name} takes the ${honourably ? 'honourable' : 'practical'} course: Honor ${officer.honor}, Practicality ${officer.practicality}.`;
    this.say(officer, 'conduct', text, { honourably });
  }

  command(officer: Officer, leads: boolean, dictated: boolean, roll: Roll): void {
    const way = leads ? 'Leadership' : 'Discipline';
    const text = `${dictated ? `Only ${way} will do. ` : ''}The men ${roll.successes >= roll.needs ? 'follow' : 'refuse'} ${officer.member.name}'s ${way} (${rolled(roll)}).`;
    this.say(officer, 'command', text, { way, dictated, ...roll });
  }

  duty(officer: Officer, roll: Roll): void {
    const text = `${officer.member.name} ${roll.successes >= roll.needs ? 'succeeds' : 'fails'} (${rolled(roll)}).`;
    this.say(officer, 'duty', text, roll);
  }

  notice(officer: Officer): void {
    const told = this.told[officer.seat];
    const change = officer.notice - told.notice;
    told.notice = officer.notice;
    if (change === 0) return;
    const text = `${officer.member.name} ${change > 0 ? 'wins' : 'is reprimanded, loses'} ${Math.abs(change)} Notice, and has ${officer.notice}.`;
    this.say(officer, 'notice', text, { change });
  }

  wounds(officer: Officer, hits: number, wounds: number): void {
    const text = `${officer.member.name} takes ${counted(hits, 'hit')} for ${wounds}, and has ${officer.life} of ${officer.lifePool} life.`;
    this.say(officer, 'wounds', text, { hits, wounds });
  }

  promotion(officer: Officer): void {
    this.say(officer, 'promotion', `${officer.member.name} is promoted to ${spoken(officer.rank.name)}.`);
  }

  birthday(officer: Officer): void {
    const told = this.told[officer.seat];
    const changes = sheet(officer) === told.sheet ? '' : `: ${sheet(officer)}`;
    told.sheet = sheet(officer);
    this.say(officer, 'birthday', `${officer.member.name} turns ${officer.age}${changes}.`);
  }

  ending(officer: Officer, ending: Ending): void {
    this.say(officer, 'ending', `${officer.member.name} ${ENDINGS[ending]}, aged ${officer.age}.`);
  }
}
