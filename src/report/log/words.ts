import { type CellFit, type LogCheck, UNLIKELY } from '../../analysis/log-check.js';
import type { CellResult } from '../../analysis/result.js';
import { capitalised, listed } from '../../text/names.js';
import { counted, figure, percent } from '../../text/numbers.js';
import type { Prose } from '../document.js';
import { namesOf, type Worded } from '../run/names.js';
import { some } from '../wording.js';

/** What a report says of a table's log. */

const MOST_NAMED = 6;
const MOST_ROWS = 60;

const isRuledOut = (fit: CellFit | null): boolean => fit !== null && fit.worse <= UNLIKELY;
const shareText = ({ worse }: CellFit): string => (worse < 0.001 ? 'under 0.1%' : percent(worse, worse < 0.1 ? 1 : 0));

function oddity({ oddest: { trait, isHigh, label, member, session } }: CellFit, { session: word }: LogCheck): string {
  const whose = member ? `${member}'s ${label}` : label;
  const higher = isHigh ? 'higher' : 'lower';
  const words = {
    level: `${label} runs ${higher} than in the model`,
    falls: `the worst falls in ${label} are ${isHigh ? 'greater' : 'smaller'} than in the model`,
    drift: `${label} ${isHigh ? 'rises faster, or falls more slowly,' : 'falls faster, or rises more slowly,'} than in the model`,
    scatter: `the members' changes in ${label} differ ${isHigh ? 'more' : 'less'} from each other than in the model`,
    track: `${whose} runs ${higher}, beside the others', than in the model`,
    leap: `${whose} in ${word} ${session} is far ${higher} than the model would have it`,
    missing: `the founders ${isHigh ? 'leave sooner' : 'play on for longer'} than in the model`,
  };
  return words[trait];
}

/** One sentence on whether the model could have produced the log. */
export function verdict(fit: CellFit | null, check: LogCheck, model = 'This model'): string {
  if (!fit) return `${model} has nobody whom the log names, or starts after it.`;
  return isRuledOut(fit)
    ? `${model} is unlikely to have produced the log: ${oddity(fit, check)}, and ${fit.worse < 0.001 ? '' : 'only '}${shareText(fit)} of its careers fit as badly.`
    : `${model} could have produced the log: ${shareText(fit)} of its careers fit worse.`;
}

/** Which variants or swept values the log rules out, and whether it can tell the rest apart. */
function comparison(result: Worded, check: LogCheck): string {
  const { cells, variants, sweep } = result;
  const names = namesOf(result);
  const swept = sweep.filter(({ values }) => values.length > 1);
  const isOneAxis = variants.length === 1 && swept.length === 1;
  const short = ({ variant, point }: CellResult): string =>
    isOneAxis
      ? String(point[swept[0].path])
      : [variants.length > 1 && `"${names.variant(variant)}"`, swept.length > 0 && names.point(point)]
          .filter(Boolean)
          .join(' ');
  const named = (these: CellResult[]): string => listed(some(these.map(short), MOST_NAMED));
  const out = cells.filter((_, place) => isRuledOut(check.cells[place]));
  const left = cells.filter((cell, place) => check.cells[place] && !out.includes(cell));
  const what = isOneAxis ? `values of "${names.axis(swept[0].path)}"` : swept.length > 0 ? 'versions' : 'variants';
  const length = `At ${counted(check.sessions, check.session)}`;
  if (out.length === 0 && left.length < 2) return '';
  if (out.length === 0)
    return `${length}, the log is too short to tell the ${left.length} ${what} apart: any of them could have produced it.`;
  if (left.length === 0) return `The log rules out all of the ${what}.`;
  const ruled = `Of the ${what}, the log rules out ${named(out)}`;
  return left.length === 1
    ? `${ruled}, and leaves only ${named(left)}.`
    : `${ruled}. ${length}, it is too short to choose among ${named(left)}.`;
}

/** The answer to whether the model matches the table. Empty without a log. */
export function logFinding(result: Worded): string {
  const { log, cells } = result;
  if (!log) return '';
  return (cells.length > 1 && comparison(result, log)) || verdict(log.cells[0], log);
}

/** `answer` is what the report opens with, which need not be said again. */
export function logSection(result: Worded, answer = ''): Prose | undefined {
  const { log, cells, variants, sweep } = result;
  const finding = answer.includes(logFinding(result)) ? [] : [logFinding(result)];
  if (!log || (cells.length === 1 && finding.length === 0)) return undefined;
  const heading = `Could the model have produced ${log.file}?`;
  if (cells.length === 1) return { heading, paragraphs: finding };
  const names = namesOf(result);
  const rows = cells.slice(0, MOST_ROWS).map(({ variant, point }, place) => {
    const fit = log.cells[place];
    const said = !fit
      ? ['Not checked', '', '']
      : [
          isRuledOut(fit) ? 'Ruled out' : 'Possible',
          shareText(fit),
          isRuledOut(fit) ? capitalised(oddity(fit, log)) : '',
        ];
    return [...(variants.length > 1 ? [names.variant(variant)] : []), ...Object.values(point).map(String), ...said];
  });
  const method = `Each is ruled out if ${percent(UNLIKELY)} or fewer of its own careers that last as long fit it as badly as the log does, of ${figure(log.careers)} played. So the true one is ruled out by about one log in ${1 / UNLIKELY}, and a higher share does not make one likelier.`;
  const columns = [...(variants.length > 1 ? ['Variant'] : []), ...sweep.map(({ path }) => names.axis(path))];
  return {
    heading,
    paragraphs: [
      ...finding,
      method,
      ...(cells.length > MOST_ROWS ? [`These are the first ${MOST_ROWS}. log-fit.csv has them all.`] : []),
    ],
    table: { columns: [...columns, 'Verdict', 'Careers that fit worse', 'In the log'], rows },
  };
}
