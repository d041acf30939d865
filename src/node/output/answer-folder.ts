import type { Answer } from '../../analysis/search.js';
import type { Report } from '../../report/document.js';
import { intoFolder, type OutputFolder } from './folder.js';
import { isPageFile, type ReportForm } from './plan.js';
import { type PublishOptions, publish } from './publish.js';

export interface Question<A extends Answer> {
  /** The answer goes to NAME.json. */
  name: string;
  find(): Promise<A>;
  report(answer: A): Report;
  /** More files for the folder. */
  files?(answer: A): Record<string, string>;
  /** The files that it was read from. */
  inputs?: string[];
}

/** What each question may write beside its page and charts. Which of them it does depends on what it finds. */
const FILES: Record<string, string[]> = {
  sensitivity: ['effects.csv', 'overturns.csv'],
  sobol: ['sobol.csv'],
  audit: [
    'responses.csv',
    'moves.csv',
    'tables.csv',
    'free-riding.csv',
    'options.csv',
    'variants.csv',
    'strategies.yaml',
  ],
  tune: ['claims.csv', 'tried.csv', 'leeway.csv', 'scores.csv', 'side-effects.csv', 'tuned.yaml'],
};

export function answerWrites(question: string, form: ReportForm): (name: string) => boolean {
  return (name) => name === `${question}.json` || FILES[question].includes(name) || isPageFile(name, form);
}

/** Stages an answer's report and files. */
export async function publishAnswer<A extends Answer>(
  folder: OutputFolder,
  { name, report, files }: Question<A>,
  answer: A,
  options: PublishOptions,
): Promise<void> {
  await publish(folder, report(answer), options);
  const more = { [`${name}.json`]: `${JSON.stringify(answer)}\n`, ...files?.(answer) };
  for (const [file, text] of Object.entries(more))
    folder.write(options.site ? `${options.site.folder}/${file}` : file, text);
}

/**
 * Finds an answer, and writes its report if there is a folder for it. The folder is opened first, so that a clash
 * shows before the search. An interrupted search leaves the previous report whole.
 */
export async function answerInto<A extends Answer>(
  out: string | undefined,
  question: Question<A>,
  options: PublishOptions,
): Promise<A> {
  const { name, find, inputs } = question;
  if (out === undefined) return find();
  const plan = { kind: name, writes: answerWrites(name, options), inputs, signal: options.signal };
  return intoFolder(out, plan, async (folder) => {
    const answer = await find();
    if (!answer.interrupted) await publishAnswer(folder, question, answer, options);
    return answer;
  });
}
