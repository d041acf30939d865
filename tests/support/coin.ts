import { defineGame } from '../../src/kit/game.js';
import { fraction } from '../../src/kit/settings.js';
import { threadExecutor } from '../../src/node/threads/executor.js';

/** A game whose one metric is 1 with exactly the chance `rules.p`. */
export const coin = defineGame({
  name: 'coin',
  title: 'Coin',
  credit: '',
  rules: { p: fraction({ default: 0.5, max: 1, meaning: 'The chance of heads' }) },
  rulesets: { usual: { meaning: '', changes: {} } },
  member: {},
  cast: [{ name: 'Tosser' }],
  seats: [1, 1],
  decisions: {},
  strategies: { usual: { meaning: '', changes: {} } },
  policy: {},
  metrics: () => [{ name: 'heads', label: 'Heads', kind: 'share' }],
  play({ rules }, block) {
    while (block.next()) block.metrics[0] = block.dice.uniform(0, 0) < rules.p ? 1 : 0;
  },
  headline: ['heads'],
  merit: 'heads',
});

export const onOneThread = () => ({ executor: threadExecutor(1) });
