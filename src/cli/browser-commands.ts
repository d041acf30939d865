import { type Command, OUTPUT, option, PLAY, REPORT, SEED, SET } from './options.js';

const { text } = option;

export const BROWSER_COMMANDS: Command[] = [
  {
    usage: 'site <files..>',
    describe: 'Write many reports with an index and the workbench, ready for a static host',
    positionals: { files: 'Scenarios or folders of them, in the order of the index' },
    options: {
      out: text('The folder of the site (default: site)'),
      title: text("The index's heading"),
      png: REPORT.png,
      ...PLAY,
    },
    examples: [['site scenarios', 'Write site/index.html']],
    load: () => import('./site.js'),
  },
  {
    usage: 'workbench [file]',
    describe: 'Turn the knobs in your browser, and watch the charts follow',
    positionals: { file: 'A scenario to start from. It is read, and never written' },
    options: {
      port: text('The port on this computer (default: 1977, or the next that is free)'),
      game: text('A built-in game to start a fresh scenario of'),
      careers: PLAY.careers,
      ...SEED,
      ...SET,
      ...OUTPUT,
    },
    examples: [['workbench band.yaml', 'Serve it until Ctrl-C']],
    load: () => import('./workbench.js'),
  },
];
