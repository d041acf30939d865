import type { Answer } from '../../analysis/search.js';
import type { Game } from '../../kit/game.js';
import { type AnswerForm, filesOf } from '../../report/answer.js';
import { intoFolder, type OutputFolder } from './folder.js';
import { isPageFile, type ReportForm } from './plan.js';
import { type PublishOptions, publish } from './publish.js';

export interface Question<A extends Answer> {
  form: AnswerForm<A>;
  game: Game;
  find(): Promise<A>;
  /** The files that it was read from. */
  inputs?: string[];
}

/** Whether a question may write a file of some name. Which of them it does depends on what it finds. */
export function answerWrites<A extends Answer>(
  { name, tables, others = {} }: AnswerForm<A>,
  form: ReportForm,
): (name: string) => boolean {
  const files = [`${name}.json`, ...Object.keys(tables).map((table) => `${table}.csv`), ...Object.keys(others)];
  return (file) => files.includes(file) || isPageFile(file, form);
}

/** Stages an answer's report and files. */
export async function publishAnswer<A extends Answer>(
  folder: OutputFolder,
  { form, game }: Question<A>,
  answer: A,
  options: PublishOptions,
): Promise<void> {
  await publish(folder, form.report(answer, game), options);
  const more = [[`${form.name}.json`, `${JSON.stringify(answer)}\n`], ...filesOf(form.others ?? {}, answer)];
  for (const [file, text] of more) folder.write(options.site ? `${options.site.folder}/${file}` : file, text);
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
  const { form, find, inputs } = question;
  if (out === undefined) return find();
  const plan = { kind: form.name, writes: answerWrites(form, options), inputs, signal: options.signal };
  return intoFolder(out, plan, async (folder) => {
    const answer = await find();
    if (!answer.interrupted) await publishAnswer(folder, question, answer, options);
    return answer;
  });
}
