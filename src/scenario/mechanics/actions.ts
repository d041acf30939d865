import type { Action, Written } from '../../mechanics/mechanic.js';
import { findName, quote, unknownName } from '../../text/names.js';
import type { Place } from '../../text/problem.js';
import { entriesOf, type Input, inputFromText, oneOrMore, refuse } from '../input.js';
import { BRACE_HINT } from '../syntax-error.js';
import { readFields, readFormula, readText } from '../values.js';
import { Places } from './places.js';

/** Reads a list of actions. What their names mean is checked when the game is made. */

/** Each kind of action that is written with keys, and the other keys that it may have. */
export const ACTION_KEYS = {
  if: ['do', 'else'],
  each: ['where', 'do'],
  choose: ['where', 'most', 'do', 'else'],
  repeat: ['do'],
  while: ['do'],
  move: ['from', 'to'],
  shuffle: [],
  say: [],
  end: [],
} as const;
type Kind = keyof typeof ACTION_KEYS;
const KINDS = Object.keys(ACTION_KEYS) as Kind[];

export const MOST_ACTIONS = 2000;
const COMMA_HINT = 'Inside [ ] or { }, YAML ends an action at a comma: put the whole action in quotes.';
/** Quoted whole, as one with a comma must be inside [ ]. */
const QUOTED_ACTION = /^\s*(say|end):\s/i;

function readAssignment(input: Input, at: string): Action {
  const text = readFormula(input);
  const [found, fresh, target, sign, value] =
    /^(let\s+)?([^\s=<>!+*/−–-]+)\s*([+*/−–-]?)=(?!=)\s*(.*)$/i.exec(text) ?? [];
  const opened = text.split('(').length - text.split(')').length;
  if (opened !== 0 && (opened < 0 || found))
    refuse(input, `the brackets of ${quote(text)} do not match. ${COMMA_HINT}`);
  if (!found) {
    const kind = findName(text.split(' ')[0], KINDS);
    const hint = kind ? `Write it with a colon, as "${kind}: ...".` : 'Write x = f, x += f, x -= f or let x = f.';
    refuse(input, `${quote(text)} is not an action. ${hint}`);
  }
  if (sign === '*' || sign === '/')
    refuse(input, `there is no ${sign}=. Write ${target} = ${target} ${sign} (${value}).`);
  if (fresh && sign) refuse(input, `"let" names a new value, with =. To change one, leave out "let".`);
  const written = { text: value, at };
  if (fresh) return { kind: 'let', name: target, value: written, at };
  return { kind: 'set', target, operator: sign === '' ? '=' : sign === '+' ? '+=' : '-=', value: written, at };
}

function kindOf(input: Input): Kind {
  const keys = entriesOf(input).map(([key]) => key);
  const [kind, other] = keys.flatMap((key) => (findName(key, KINDS) as Kind | undefined) ?? []);
  if (other) refuse(input, `"${kind}" and "${other}" are two actions. Start each on a line of its own, with a dash.`);
  if (kind) return kind;
  const [key = ''] = keys;
  if (/^(do|else|where|most|from|to)$/i.test(key))
    refuse(
      input,
      `"${key}" belongs to the action above it. Take away its dash, and line it up with that action's first key.`,
    );
  if (key.includes('=')) refuse(input, `YAML reads ${quote(key)} as a key. Put the whole action in quotes.`);
  return refuse(input, `${unknownName('action', key, KINDS)} To change a value, write x = f, with no colon.`);
}

/** A bare name is the moment's own member, which is easily taken for the one that is being tried. */
function checkNamesMember(input: Input, member: string, places: Places, changed: string[] = []): void {
  const text = readFormula(input);
  const words = text.toLowerCase().match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
  const mayDiffer = (word: string): boolean =>
    findName(word, [member, ...changed]) !== undefined || /^(chance|roll|pool|draw|d\d+.*)$/.test(word);
  if (words.length > 0 && !words.some(mayDiffer))
    places.warn(input, `${quote(text)} is the same for every ${member}. For their own values, write ${member}.NAME.`);
}

function namesChangedBy(action: Action): string[] {
  if ('do' in action) return [...action.do, ...('else' in action ? action.else : [])].flatMap(namesChangedBy);
  if (action.kind === 'move') return [action.from.text, action.to.text];
  if (action.kind === 'set') return [action.target];
  return action.kind === 'let' ? [action.name] : [];
}

/** The last word of each name that these actions change. */
const changedBy = (actions: Action[]): string[] =>
  actions.flatMap(namesChangedBy).map((name) => name.replace(/.*\./, ''));

function readAction(input: Input, at: string, places: Places): Action {
  if (++places.actions > MOST_ACTIONS)
    refuse(input, `a scenario may have ${MOST_ACTIONS} actions. Use a loop or a table for those that repeat.`);
  if (!(input.value instanceof Map)) return readAssignment(input, at);
  const kind = kindOf(input);
  const fields: Partial<Record<string, Input>> = readFields(input, [kind, ...ACTION_KEYS[kind]]);
  const needed = (key: string): Input => fields[key] ?? refuse(input, `this "${kind}" needs a "${key}".`);
  const formula = (key: string): Written => ({
    text: readFormula(needed(key)),
    at: places.note(`${at}.${key}`, needed(key)),
  });
  const maybe = (key: string): Written | undefined => fields[key] && formula(key);
  const list = (key: string): Action[] => (fields[key] ? readActions(needed(key), `${at}.${key}`, places) : []);
  const body = (): Action[] => (fields.else || needed('do') ? list('do') : []);
  switch (kind) {
    case 'if':
      return { kind, at, test: formula(kind), do: body(), else: list('else') };
    case 'each': {
      const each = { kind, at, name: readText(needed(kind)), where: maybe('where'), do: body() };
      if (fields.where) checkNamesMember(fields.where, each.name, places, changedBy(each.do));
      return each;
    }
    case 'choose':
      for (const given of [fields.where, fields.most])
        if (given) checkNamesMember(given, readText(needed(kind)), places);
      return {
        kind,
        at,
        name: readText(needed(kind)),
        where: maybe('where'),
        most: maybe('most'),
        do: body(),
        else: list('else'),
      };
    case 'repeat':
      return { kind, at, count: formula(kind), do: body() };
    case 'while':
      return { kind, at, test: formula(kind), do: body() };
    case 'move':
      return { kind, at, amount: formula(kind), from: formula('from'), to: formula('to') };
    case 'shuffle':
      return { kind, at, deck: readText(needed(kind)) };
    case 'say':
      if (typeof needed(kind).value !== 'string') refuse(input, BRACE_HINT);
      return { kind, at, text: readText(needed(kind)) };
    case 'end':
      if (findName(readText(needed(kind)), ['time']))
        places.warn(
          input,
          '"time" is counted with running out of sessions. For an ending of its own, use another word.',
        );
      return { kind, at, word: readText(needed(kind)) };
  }
}

export function readActions(input: Input, at: string, places: Places): Action[] {
  places.note(at, input);
  if (input.value === '' || input.value === null) refuse(input, 'give an action here, or a list of them.');
  const items = oneOrMore(input).map((item) =>
    typeof item.value === 'string' && QUOTED_ACTION.test(item.value) ? partInput(item.value.trim(), item.place) : item,
  );
  const actions = items.map((item, place) => {
    const named = typeof item.value === 'string' ? /^\s*let\s+([\p{L}\p{N}_]+)/iu.exec(item.value)?.[1] : undefined;
    return places.read(`${at}[${place + 1}]`, item, named, (where) => readAction(item, where, places));
  });
  const unreached = items.find((_, place) => actions[place - 1]?.kind === 'end');
  if (unreached) places.warn(unreached, 'this is never done, as "end" stops the career at once. Put it before "end".');
  return actions.filter((action) => action !== undefined);
}

/** A row's `do`. In a spreadsheet's cell it is text: actions parted by semicolons, or YAML. */
export function actionsInput(input: Input): Input {
  const { value, place } = input;
  if (typeof value !== 'string') return input;
  const isYaml = /^\s*\{/.test(value)
    ? !/\}\s*;/.test(value)
    : /^\s*([[-]|(if|each|choose|repeat|while|move):\s)/i.test(value);
  if (isYaml) return inputFromText(value, place, false);
  const parts = value.match(/(?:"[^"\n]*"|[^;\n])+/g) ?? [];
  return { place, value: parts.flatMap((part) => (part.trim() ? partInput(part.trim(), place) : [])) };
}

function partInput(part: string, place: Place): Input {
  // A sentence in a cell needs no quotes, whatever it holds.
  const [, sentence] = /^say:\s*([^"].*)$/i.exec(part.replace(/:\s+/, ':')) ?? [];
  if (sentence) return { place, value: new Map([['say', { place, value: sentence }]]) };
  return /^\{|^\w+:/.test(part) ? inputFromText(part, place, false) : { place, value: part };
}

function flowing({ value }: Input, isQuoted = true): string {
  if (Array.isArray(value)) return `[${value.map((item) => flowing(item)).join(', ')}]`;
  if (value instanceof Map) return `{ ${[...value].map(([key, item]) => `${key}: ${flowing(item)}`).join(', ')} }`;
  const text = String(value).trim();
  return isQuoted && !/^[\w(][\w\s.()+*/<=>-]*$/.test(text) ? JSON.stringify(text) : text;
}

/** A row's `do`, checked, as text that `actionsInput` reads back. */
export function actionsText(given: Input): string {
  const input = actionsInput(given);
  const places = new Places();
  places.mistakes.seek(() => readActions(input, '', places));
  places.refuseMistakes();
  const items = oneOrMore(input);
  return items.every(({ value }) => typeof value === 'string' && !/[;:]/.test(value))
    ? items.map((item) => flowing(item, false).replace(/\s+/g, ' ')).join('; ')
    : flowing(input);
}
