import { ifLegal } from '../analysis/search.js';
import type { OddsRules } from './odds.js';
import { BY_PATH, checkOptions, FUNCTION, type OptionKinds, TEXT } from './options.js';

const RULES: OptionKinds<OddsRules> = { ruleset: TEXT, set: BY_PATH, readFile: FUNCTION, onWarning: FUNCTION };

/** For each choice that could be left out: its name, and the options without it. */
function omissions<Options extends OddsRules & { status?: string }>(options: Options): [string, Options][] {
  const { set = [] } = options;
  const changes: [string, OddsRules['set']][] = Array.isArray(set)
    ? set.map((change, at) => [change, set.toSpliced(at, 1)])
    : Object.keys(set).map((path) => [path, { ...set, [path]: undefined }]);
  return [
    ...changes.map(([name, rest]): [string, Options] => [`--set ${name}`, { ...options, set: rest }]),
    ...(['ruleset', 'status'] as const).flatMap((name): [string, Options][] =>
      options[name] === undefined ? [] : [[`--${name} ${options[name]}`, { ...options, [name]: undefined }]],
    ),
  ];
}

/** Each question follows only some of the rules. Asking it again without a choice shows whether that one counted. */
export function checkedOdds<Options extends OddsRules, Odds>(
  ask: (options: Options) => Odds,
  kinds: OptionKinds<Omit<Options, keyof OddsRules>>,
): (options: Options) => Odds {
  return (options) => {
    checkOptions(options, { ...RULES, ...kinds });
    const found = ask(options);
    for (const [name, without] of options.onWarning ? omissions(options) : []) {
      if (JSON.stringify(ifLegal(() => ask(without))) === JSON.stringify(found))
        options.onWarning?.(`These odds are the same without ${name}. To see all that a rule does, use "run".`);
    }
    return found;
  };
}
