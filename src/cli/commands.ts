import { ANALYSIS_COMMANDS } from './analysis-commands.js';
import { BROWSER_COMMANDS } from './browser-commands.js';
import { CELL, type Command, GAME, OUTPUT, option, PLAY, REPORT, SET } from './options.js';

const { text, flag, many } = option;
const FILE = { file: 'A scenario, in YAML or JSON' };
const FILES = { files: 'Scenarios, in YAML or JSON' };
const FILES_OR_FOLDERS = { files: 'Scenarios, in YAML or JSON, or folders of them' };

/** Every command's help, in the order listed. */
export const COMMANDS: Command[] = [
  {
    usage: 'init [file]',
    describe: 'Write a commented scenario to start from',
    positionals: { file: 'Where to write it (default: scenario.yaml)' },
    options: { ...GAME, ...OUTPUT },
    examples: [['init band.yaml', 'Start a High Strung scenario']],
    load: () => import('./init.js'),
  },
  {
    usage: 'run <files..>',
    describe: 'Play a scenario, print a summary and write its report',
    positionals: FILES,
    options: {
      ...REPORT,
      ...PLAY,
      versus: text('Compare variants with this one (default: base)'),
      'per-career': flag('Also write careers.csv, a row a career'),
      precision: many('Play until a metric is this sharp: metric=halfwidth. Repeatable'),
      shard: text('Play part K of N, for merge to join: K/N'),
      resume: flag('Go on from where an interrupted run stopped'),
    },
    examples: [
      ['run band.yaml', 'Write reports/band/index.html'],
      ['run band.yaml --set rules.hope.grindDice=6', 'Try a gentler grind'],
      ['run band.yaml --precision signed=0.002', 'Know signed to ±0.2 points'],
    ],
    load: () => import('./run.js'),
  },
  {
    usage: 'check <files..>',
    describe: 'Judge the claims, and compare with the saved baseline',
    positionals: FILES_OR_FOLDERS,
    options: {
      update: flag('Save the baseline, and print what moved'),
      junit: text('Also write the verdicts to this file, as JUnit XML'),
      markdown: text('Also write the verdicts to this file, as Markdown'),
      out: text('Also write the verdicts to this folder, as JUnit XML, Markdown and JSON'),
      budget: text('The chance of any false alarm (default: 0.01)'),
      ...PLAY,
    },
    examples: [
      ['check scenarios', 'Guard every scenario, as CI would'],
      ['check band.yaml --update', "Accept today's figures"],
    ],
    load: () => import('./check.js'),
  },
  {
    usage: 'replay <file>',
    describe: 'Tell one career, session by session',
    positionals: FILE,
    options: {
      career: text("The career's number from 1, or typical, best or worst"),
      find: text('In place of --career: the first whose metrics pass this test. Exit 1 if none does'),
      chances: text("Also show this metric's chance after each session, and what turned it"),
      futures: text('With --chances: futures to play after each session (default: sized to the game)'),
      ...CELL,
      versus: text("Also play this variant's twin career, and show where they part"),
      at: text('With --scenario: the session after which it starts'),
      scenario: flag('Print the scenario that starts where this career stands after --at'),
      ...REPORT,
      out: text('Also write a page with its chart to this folder'),
      ...PLAY,
    },
    examples: [
      ['replay band.yaml --career 7 --versus freeloader', 'Two careers on the same dice'],
      ['replay band.yaml --find "signed and burnouts >= 3" --chances signed', 'A comeback, and what turned it'],
    ],
    load: () => import('./replay.js'),
  },
  {
    usage: 'odds <question>',
    describe: "Exact odds for a formula of dice, or for High Strung's pool, song or life",
    positionals: { question: 'A formula in quotes, or pool, song or life' },
    options: {
      dice: text('pool: how many d20s'),
      tn: text('pool and life: the target number'),
      stakes: text("song: each member's stake, as in 2,3,1,0"),
      checks: text("song: each member's performance check as DICE@TN, as in 4@12,3@10 (default: the default band's)"),
      status: text("song: the band's status, where it scales a premiere (default: the first)"),
      gigs: text('life: how many Life Experiences'),
      ruleset: text('draft (default), revised, or a rules file'),
      ...SET,
      ...REPORT,
      out: text('Also write a page with its chart to this folder'),
      ...OUTPUT,
    },
    examples: [
      ['odds "4d6kh3 + 2"', 'The best three of four dice, plus 2'],
      ['odds pool --dice 10 --tn 9', 'Successes of ten dice'],
      ['odds song --stakes 2,3,1,0 --checks 4@12,3@10,4@11,5@8', "A premiere's Hope"],
      ['odds life --gigs 40 --tn 10', 'The chance of ending up Hooked'],
    ],
    load: () => import('./odds.js'),
  },
  ...ANALYSIS_COMMANDS,
  ...BROWSER_COMMANDS,
  {
    usage: 'merge <files..>',
    describe: 'Join the folders of run --shard into one report',
    positionals: { files: 'The folders of all the shards, in any order' },
    options: { ...REPORT, ...GAME, ...OUTPUT },
    examples: [['merge shards/* --out reports/band', 'The same bytes as one plain run']],
    load: () => import('./merge.js'),
  },
  {
    usage: 'report <file>',
    describe: 'Draw a report again from its result.json, without playing',
    positionals: { file: 'A result.json, or the folder that holds it' },
    options: { ...REPORT, out: text("The report folder (default: the result's own)"), ...GAME, ...OUTPUT },
    examples: [['report reports/band --png', 'Add PNGs to a finished run']],
    load: () => import('./report.js'),
  },
  {
    usage: 'validate <files..>',
    describe: 'Look for mistakes in scenarios, without playing',
    positionals: FILES_OR_FOLDERS,
    options: PLAY,
    examples: [['validate band.yaml', 'Exit 0 if it can be played']],
    load: () => import('./validate.js'),
  },
  {
    usage: 'rules [file]',
    describe: 'List every setting with its value, meaning and source',
    positionals: { file: "A scenario, to list its values in place of the ruleset's" },
    options: {
      ruleset: text('Which ruleset'),
      source: text('Only settings that are posted, reading or assumed'),
      find: text('Only settings whose path or meaning holds this text'),
      moments: flag('List the moments at which a mechanic may act, and what each can read and change'),
      mechanic: text('Print a built-in mechanic or a recipe, to read or to change'),
      schema: flag('Print the JSON Schema of a scenario file'),
      table: text('Print this table as a CSV file, to edit and name in its place'),
      ...CELL,
      ...SET,
      ...GAME,
      json: OUTPUT.json,
    },
    examples: [
      ['rules --ruleset revised --find songs', 'The song rules, as revised'],
      ['rules --table nasty > my-cards.csv', 'A pack of cards to start from'],
      ['rules --mechanic agent > agent.yaml', 'A mechanic to start from'],
      ['rules --schema > scenario.schema.json', 'Completion in your editor'],
    ],
    load: () => import('./rules.js'),
  },
];
