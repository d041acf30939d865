import type { Answer, Searching } from '../analysis/search.js';
import type { Loaded } from '../node/files/source.js';
import { inputsOf, loadScenario } from '../node/files/source.js';
import { answerInto, type Question } from '../node/output/answer-folder.js';
import { type QuestionKind, withQuestion } from '../scenario/question.js';
import { loadAll, outFolder, playing, publishOptions, show, warn } from './context.js';
import type { Args } from './options.js';

/** A scenario, and the options to search it with: those typed, then those of its own `question`. */
export function asked<A extends Args>(typed: A, loaded: Loaded, kind: QuestionKind): Loaded & { args: A } {
  const { scenario, source } = loaded;
  const args = withQuestion(scenario.question, kind, typed);
  if (args.set === typed.set) return { ...loaded, args };
  const { careers, seed, set } = args;
  return {
    ...loadScenario(source.file as string, { careers, seed, set, game: scenario.game, purpose: source.purpose }),
    args,
  };
}

export async function loadAsked<A extends Args>(typed: A, kind: QuestionKind): Promise<Loaded & { args: A }> {
  return asked(typed, (await loadAll(typed))[0], kind);
}

/** Reports of searches go beside that of `run`, and not over it. */
export function answerFolder(args: Args, scenarioName: string, question: string): string {
  return outFolder(args, `${scenarioName}-${question}`);
}

/** Runs a search with progress and Ctrl-C, writes its folder, and shows it. */
export async function ask<A extends Answer>(
  args: Args,
  { name, source }: Pick<Loaded, 'name' | 'source'>,
  question: Omit<Question<A>, 'find'> & { find(searching: Searching): Promise<A> },
): Promise<A> {
  const out = answerFolder(args, name, question.form.name);
  const answer = await playing(args, ({ bar, ...play }) => {
    const onStage = (label: string): void => {
      bar.label = label;
    };
    const find = (): Promise<A> => question.find({ ...play, onStage, bestSoFar: true });
    return answerInto(out, { ...question, find, inputs: inputsOf(source) }, publishOptions(args, play.signal));
  });
  show(args, answer, question.form.report(answer, question.game), answer.interrupted ? undefined : out);
  if (answer.interrupted) warn('hopesim: Interrupted. The best so far is unconfirmed, and no files were written.');
  return answer;
}
