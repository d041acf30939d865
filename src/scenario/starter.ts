import { stringify } from 'yaml';
import type { Game } from '../kit/game.js';
import { listRules, standardSetup, valueText } from './listing.js';
import { DEFAULT_CAREERS, DEFAULT_SEED } from './scenario.js';

const inline = (value: unknown): string => stringify(value, { collectionStyle: 'flow', lineWidth: 0 }).trim();

/** A commented scenario for any game, made from its declarations. */
export function starter(game: Game): string {
  const setup = standardSetup(game);
  const rule = listRules(game, setup).find(
    ({ value, range, step = 1 }) => typeof value === 'number' && range && value + step <= range[1],
  );
  const raised = rule && `${rule.path}: ${Number(rule.value) + (rule.step ?? 1)}`;
  const strategies = Object.entries(game.strategies);
  const [other] = strategies[1] ?? [];
  const [decision] = Object.keys(game.decisions);
  const last = setup.members[setup.members.length - 1].name;
  const [metric] = game.headline;
  const lines = [
    '# A hopesim scenario. Every key is optional. "hopesim rules" lists all that can be set.',
    `title: ${inline(`My ${game.title} scenario`)}`,
    `game: ${inline(game.name)}`,
    `ruleset: ${setup.ruleset} # ${Object.keys(game.rulesets).join(', ')}, or a rules file`,
    `careers: ${DEFAULT_CAREERS} # four times as many halve the margin of error`,
    `seed: ${DEFAULT_SEED} # the same seed always gives the same report`,
    '',
    '# Each member may have a "strategy":',
    ...strategies.map(([name, { meaning }]) => `#   ${name}: ${meaning}`),
    'members:',
    ...game.cast.map((member) => `  - ${inline(member)}`),
    '',
    ...(decision
      ? [
          '# Strategies of your own. Put a formula in quotes if it holds a comma.',
          '# strategies:',
          `#   mine: ${inline({ extends: strategies[0][0], [decision]: setup.members[0][decision] })}`,
          '',
        ]
      : []),
    ...(rule
      ? [
          `# Changes to the rules. This one is: ${rule.setting.meaning}.`,
          '# rules:',
          `#   ${rule.path.replace('rules.', '')}: ${valueText(rule.value)}`,
          '',
        ]
      : []),
    '# Each variant is played beside the scenario above, on the same dice.',
    'variants:',
    ...(other ? [`  ${other}: { ${inline(`members.${last}.strategy`)}: ${other} }`] : []),
    ...(raised ? [`  changed-rule: { ${raised} }`] : []),
    '',
    ...(rule?.range
      ? [
          '# A sweep plays every variant at each value. Its path must not be set in a variant too.',
          '# sweep:',
          `#   ${rule.path}: [${rule.range.join(', ')}]`,
          '',
        ]
      : []),
    '# What the game is meant to do. "hopesim check" judges these.',
    '# claims:',
    `#   - { says: It can be done, metric: ${metric}, min: 0.1 }`,
  ];
  return `${lines.join('\n')}\n`;
}
