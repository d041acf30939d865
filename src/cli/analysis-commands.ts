import { CELL, type Command, option, PLAY, REPORT } from './options.js';

const { text, flag, many } = option;
const FILE = { file: 'A scenario, in YAML or JSON' };
const reportOf = (name: string): typeof REPORT => ({
  ...REPORT,
  out: text(`The report folder (default: reports/NAME-${name})`),
});

export const ANALYSIS_COMMANDS: Command[] = [
  {
    usage: 'sensitivity <file>',
    describe: 'Find which settings move a metric, and which ones the claims rest on',
    positionals: FILE,
    options: {
      metric: text('What to measure (default: the first headline metric)'),
      setting: many('Only this setting, or those under this path; path=low..high gives a range. Repeatable'),
      ends: flag('Go to the ends of each plausible range, and not one step'),
      claims: flag('Test the claims too; --no-claims leaves them out'),
      global: flag('Vary up to 12 settings together, for Sobol indices in reports/NAME-sobol'),
      samples: text('With --global: how many samples, from 64 to 100,000'),
      ...CELL,
      ...reportOf('sensitivity'),
      ...PLAY,
      careers: text('Careers for each of the largest effects; the whole search grows with it'),
    },
    examples: [
      ['sensitivity band.yaml --metric signed', 'A tornado chart of every setting'],
      ['sensitivity band.yaml --global --setting rules.songs', 'The song rules, varied together'],
    ],
    load: () => import('./sensitivity.js'),
  },
];
