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
  {
    usage: 'audit <file>',
    describe: 'Find what selfish players would do, and which options are real choices',
    positionals: FILE,
    options: {
      payoff: text('What a player wants more of: a metric or formula, with seatN for their seat'),
      'shared-payoff': text('What the whole table wants more of'),
      margin: text('The smallest gain that a player cares about (default for a share: 0.02)'),
      variants: flag('Let players adapt to every variant, however long it takes; --no-variants leaves them out'),
      ...CELL,
      where: many('Only this cell of the sweep: path=value. Repeatable'),
      ...reportOf('audit'),
      ...PLAY,
      careers: text('Careers for each table found; the whole search grows with it'),
    },
    examples: [
      ['audit band.yaml', 'Each player wants to be there at the signing'],
      ['audit band.yaml --payoff "not seatN.burnedOut"', 'Each player wants to survive'],
    ],
    load: () => import('./audit.js'),
  },
  {
    usage: 'tune <file>',
    describe: 'Find the smallest change to the tune settings that meets every claim, or the best for a metric',
    positionals: FILE,
    options: {
      maximise: text('Find the values that make this metric highest, among those that meet the claims'),
      minimise: text('The same, for the lowest'),
      ...CELL,
      write: text('Also write the tuned scenario to this new file (it is always tuned.yaml in the report folder)'),
      limit: text('Take no new combination after this many careers (default: sized to the game)'),
      ...reportOf('tune'),
      ...PLAY,
      careers: text('Careers for each variant in a close call, and to confirm the answer'),
    },
    examples: [
      ['tune band.yaml --write fixed.yaml', 'Exit 1 if no values meet the claims'],
      ['tune band.yaml --maximise signed', 'The values under which most bands are signed'],
    ],
    load: () => import('./tune.js'),
  },
];
