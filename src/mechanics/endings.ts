import { Ending } from '../kit/play/lifecycle.js';
import { CAREER_ENDS, type Moment } from '../kit/play/moment.js';
import { findName, quote, spoken, unknownName } from '../text/names.js';
import { InputError } from '../text/problem.js';
import type { Extension } from './extension.js';

/** The ending that an `end` names. In a blank game, a new word makes a new one. */

const MOST_ENDINGS = 100;

function named(word: string, moment: Moment, extension: Extension): Ending {
  const { blueprint, declarations } = extension;
  const { endings } = declarations;
  if (moment === CAREER_ENDS)
    throw new InputError('the career has already ended here. Use "end" at an earlier moment.');
  const names = endings.map(({ name }) => name);
  const known = endings[names.indexOf(findName(blueprint.isOpen ? `ended.${word}` : word, names) ?? '')];
  if (known) return known;
  if (names.length === 0)
    throw new InputError('this game has no ending that "end" can name. Change what its own rules end on instead.');
  if (!blueprint.isOpen) throw new InputError(unknownName('ending', word, names));
  if (!/^[\p{L}\p{N}_]{1,40}$/u.test(word))
    throw new InputError(`an ending is one word of letters and digits, and ${quote(word)} is not.`);
  if (endings.length > MOST_ENDINGS) throw new InputError(`a game may have ${MOST_ENDINGS} endings. Use some again.`);
  return endings[endings.push(new Ending(`ended.${word}`, word, `It ends in "${spoken(word)}".`, endings.length)) - 1];
}

export function endingFor(word: string, author: string, moment: Moment, extension: Extension): Ending {
  const ending = named(word, moment, extension);
  if (extension.blueprint.isOpen) return ending;
  // A game's own sentence gives its own cause, such as that time has run out.
  const { name, label, place } = ending;
  return new Ending(name, label, `The ${spoken(author)} rule ends play, and this counts among "${label}".`, place);
}
