import { isNumber, tokensOf } from '../formula/tokens.js';
import { quote } from '../text/names.js';
import type { Action, Written } from './mechanic.js';

/** Warns of actions that are legal, but are unlikely to do what their author meant. */

function formulasOf(action: Action): Written[] {
  switch (action.kind) {
    case 'set':
      return action.operator === '=' ? [action.value] : [{ text: action.target, at: action.at }, action.value];
    case 'let':
      return [action.value];
    case 'move':
      return [action.amount, action.from, action.to];
    case 'if':
    case 'while':
      return [action.test];
    case 'repeat':
      return [action.count];
    case 'each':
    case 'choose':
      return [action.where ?? [], action.kind === 'choose' ? (action.most ?? []) : []].flat();
    default:
      return [];
  }
}

const JOINS = ['and', 'or'];

/** As the 11 of `roll == 7 or 11`. */
function bareNumberIn(words: string[]): string | undefined {
  const isAlone = (at: number): boolean =>
    JOINS.includes(words[at - 1]) && [...JOINS, ')', ','].includes(words[at + 1] ?? ')');
  return words.find((word, at) => isNumber(word) && Number(word) > 1 && isAlone(at));
}

export function likelySlips(moment: Action[]): Written[] {
  const warnings: Written[] = [];
  const named = new Set<string>();

  function check(action: Action, given: Set<string>): void {
    for (const { text, at } of formulasOf(action)) {
      const tokens = tokensOf(text);
      const unset = tokens.find((token) => named.has(token.text) && !given.has(token.text))?.typed;
      const number = bareNumberIn(tokens.map((token) => token.text));
      const warn = (warning: string): unknown => warnings.push({ text: warning, at });
      if (unset)
        warn(
          `the "let" of ${unset} may be passed over, and ${unset} is then 0, or what a loop's last turn left. Give it a value before that branch.`,
        );
      if (number)
        warn(`in ${quote(text)}, ${number} alone is always yes. Compare something with it, as in x == ${number}.`);
    }
    if (action.kind === 'move' && /^[-−] *[\d.]+$/.test(action.amount.text))
      warnings.push({ text: 'an amount below 0 moves nothing. Swap "from" and "to" instead.', at: action.at });
    if (action.kind === 'set' && action.operator === '=' && /^[-+] /.test(action.value.text)) {
      const { target, value, at } = action;
      warnings.push({
        text: `this sets ${target} to ${value.text}. To change it by that much, write ${value.text[0]}=.`,
        at,
      });
    }
  }

  /** Gives the named values that are sure to have been set afterwards, or nothing if the career has ended. */
  function follow(actions: Action[], before: Set<string>): Set<string> | undefined {
    const given = new Set(before);
    for (const action of actions) {
      check(action, given);
      if (action.kind === 'end') return undefined;
      if (action.kind === 'let') named.add(action.name.toLowerCase());
      if (action.kind === 'let' || action.kind === 'set')
        given.add((action.kind === 'let' ? action.name : action.target).toLowerCase());
      if (!('do' in action)) continue;
      const ways = [follow(action.do, given), follow('else' in action ? action.else : [], given)];
      for (const name of named) if (ways.every((way) => way?.has(name) ?? true)) given.add(name);
    }
    return given;
  }

  follow(moment, new Set());
  return warnings;
}
