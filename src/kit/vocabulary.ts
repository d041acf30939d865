import { REACH, type Reach, type Variables } from '../formula/scope.js';
import type { Subject } from '../formula/term.js';
import { findName } from '../text/names.js';
import type { Declarations } from './declarations.js';
import { overMembers } from './play/over-members.js';
import { factVariable, theMember, theSubject, variableOf, type Whose } from './play/readers.js';
import type { Fields, Setting, Sight } from './settings.js';

/** Which of a game's variables each formula can read. */

export function variablesFor(
  declarations: Declarations,
  sight: Sight,
  reach: Reach = {},
  named?: Record<string, Whose>,
): Variables<Subject> {
  const { about, facts = {}, sees = [] } = sight;
  const seen = declarations.variables.filter(({ during }) => during === undefined || sees.includes(during));
  const ofMember = (whose: Whose, prefix = ''): Variables<Subject> =>
    Object.fromEntries(
      seen.flatMap((each) => (each.of === 'member' ? [[prefix + each.name, variableOf(each, whose)]] : [])),
    );
  const own = ofMember(theSubject);
  const variables: Variables<Subject> = {
    ...(about === 'member' && own),
    ...Object.fromEntries(
      seen.flatMap((each) => (each.of === 'career' ? [[each.name, variableOf(each, theSubject)]] : [])),
    ),
  };
  for (const [name, fact] of Object.entries(facts)) {
    Object.assign(
      variables,
      fact.type === 'member' ? ofMember(theMember(name), `${name}.`) : { [name]: factVariable(name, fact) },
    );
  }
  for (const [name, whose] of Object.entries(named ?? {})) Object.assign(variables, ofMember(whose, `${name}.`));
  const naming = named ? ', or name a member with "each" or "choose"' : '';
  const excuse = (typed: string): string | undefined => {
    const [name, member] = [findName(typed, Object.keys(own)), findName(typed, Object.keys({ ...facts, ...named }))];
    if (member) return `${member} is a member. Write what you want of them, as in ${member}.seat.`;
    if (name)
      return (
        reach.excuse?.(typed) ??
        `${name} is a member's, and this is about no one member. Write sumOf(${name})${naming}.`
      );
    return reach.excuse?.(typed);
  };
  const functions = { ...overMembers(() => ({ ...variables, ...own })), ...declarations.functions, ...reach.functions };
  variables[REACH] = { ...reach, functions, excuse };
  return variables;
}

/** The same settings, in which each formula that asked by `asks` has its variables. */
export function withVariables(declarations: Declarations, fields: Fields): Fields {
  const shared = new Map<string, Variables<never>>();
  const variables = (sight: Sight): Variables<never> => {
    const key = JSON.stringify([sight.about, sight.facts, sight.sees]);
    const made = shared.get(key) ?? variablesFor(declarations, sight);
    shared.set(key, made);
    return made;
  };
  const filled = (setting: Setting): Setting => {
    if (setting.kind === 'group') return { ...setting, fields: all(setting.fields) };
    if (setting.kind === 'formula' && setting.sight) return { ...setting, variables: variables(setting.sight) };
    if (setting.kind !== 'word' || !setting.orFormula) return setting;
    return { ...setting, orFormula: { ...setting.orFormula, variables: variables(setting.orFormula.sight) } };
  };
  const all = (some: Fields): Fields =>
    Object.fromEntries(Object.entries(some).map(([key, setting]) => [key, filled(setting)]));
  return all(fields);
}
