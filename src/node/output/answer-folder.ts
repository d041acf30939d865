import type { Answer } from '../../analysis/search.js';
import type { Report } from '../../report/document.js';
import { OutputFolder } from './folder.js';
import { PAGE_FILES, type PublishOptions, publish } from './publish.js';

export interface Question<A extends Answer> {
  /** The answer goes to NAME.json. */
  name: string;
  find(): Promise<A>;
  report(answer: A): Report;
  /** More files for the folder. */
  files?(answer: A): Record<string, string>;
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
  const { name, find } = question;
  if (out === undefined) return find();
  const folder = new OutputFolder(out, [`${name}.json`, ...(options.charts === false ? [] : PAGE_FILES)]);
  try {
    const answer = await find();
    if (answer.interrupted) return answer;
    await publishAnswer(folder, question, answer, options);
    folder.commit();
    return answer;
  } finally {
    folder.close();
  }
}
