import type { CheckResult, FileCheck } from '../../analysis/check.js';
import type { ClaimResult } from '../../analysis/claims.js';
import type { Change } from '../../analysis/movement.js';
import { FEWEST_COUNTED } from '../../stats/support.js';
import { listed } from '../../text/names.js';
import { counted, percent } from '../../text/numbers.js';
import type { Prose, Report, TextTable } from '../document.js';
import { changeText, evidenceText, VERDICT_WORDS, valueText } from '../phrases.js';
import { html as xml } from '../render/escape.js';
import { metricNamed } from '../run/comparisons.js';

/** What `check` found, for a terminal, a pull request or a CI system. */

const MOST_LISTED = 15;

const smallestText = (change: Change): string =>
  change.smallest === null ? 'too few careers' : changeText(change.smallest, change).replace('+', '');

function movedTable(moved: Change[]): TextTable {
  const rows = moved.map((change) => {
    const { cell, metric, from, to } = change;
    return [
      cell,
      metric,
      valueText(from, change, 4),
      valueText(to, change, 4),
      changeText(from === null || to === null ? null : to - from, change),
      smallestText(change),
    ];
  });
  return { columns: ['In', 'Metric', 'From', 'To', 'Change', 'Could see'], rows };
}

function some(names: string[]): string {
  return (
    names.slice(0, MOST_LISTED).join('; ') +
    (names.length > MOST_LISTED ? `; and ${names.length - MOST_LISTED} more` : '')
  );
}

function baselineSentences({ baseline, baselineVerdict }: FileCheck): string[] {
  if (baseline === 'off') return [];
  if (baseline === 'missing') {
    return [
      baselineVerdict === 'pass'
        ? 'The first baseline is saved.'
        : 'There is no baseline. Save one with "check --update", or write "baseline: false" in the scenario.',
    ];
  }
  if (baselineVerdict === 'undecided')
    return [
      `The figures differ from the baseline, but under ${FEWEST_COUNTED} careers cannot tell a change from chance. Play more, and update it.`,
    ];
  const { moved, steady, unjudged, appeared, unsaved, vanished, compared, identical } = baseline;
  const still = identical
    ? `All ${counted(compared, 'figure')} are identical to the baseline.`
    : `None of ${counted(compared, 'figure')} has moved beyond noise and tolerance.`;
  return [
    moved.length === 0
      ? still
      : `${moved.length} of ${counted(compared, 'figure')} moved${moved.length > MOST_LISTED ? `; the table has the first ${MOST_LISTED}` : ''}.`,
    steady.length > 0 &&
      `The smallest changes that it could have seen: ${listed(steady.map((change) => `${smallestText(change)} in ${change.metric}`))}.`,
    unjudged.length > 0 && `Too few careers to judge: ${some(unjudged)}.`,
    unsaved.length > 0 && `Not in the baseline, and so not guarded: ${some(unsaved)}.`,
    vanished.length > 0 && `Gone since the baseline: ${some(vanished)}.`,
    appeared.length > 0 && `New since the baseline: ${some(appeared)}.`,
    baselineVerdict === 'fail' && 'If this is meant, accept it with "check --update".',
  ].filter((sentence) => sentence !== false);
}

function claimEvidence(claim: ClaimResult, file: FileCheck): string {
  if (claim.estimate.mean === null)
    return `${claim.metric} is not defined: no career met its "given", or its "per" adds up to 0.`;
  const played = counted(claim.estimate.n, 'career');
  const advice =
    claim.verdict !== 'undecided'
      ? ''
      : claim.seldomVaried
        ? ` Too little was seen in ${played} that counted: raise maxCareers.`
        : ` Too close to call after ${played}: widen the bound, or raise maxCareers.`;
  return evidenceText(claim, metricNamed(file, claim.metric)) + advice;
}

const FILE_WORDS = { pass: 'passes', fail: 'FAILS', undecided: 'is undecided' };

function fileSections(file: FileCheck): Prose[] {
  const { baseline, claims } = file;
  const name = file.file ?? file.title;
  const rows = claims.map((claim) => [VERDICT_WORDS[claim.verdict], claim.says, claimEvidence(claim, file)]);
  const moved = typeof baseline === 'string' ? [] : baseline.moved.slice(0, MOST_LISTED);
  const paragraphs =
    baseline === 'off' && claims.length === 0
      ? ['It has no claims and no baseline, so nothing was checked.']
      : baselineSentences(file);
  return [
    {
      heading: `${name} ${FILE_WORDS[file.verdict]}`,
      paragraphs,
      table: rows.length > 0 ? { columns: ['Verdict', 'Claim', 'Evidence'], rows } : undefined,
    },
    ...(moved.length > 0 ? [{ heading: `What moved in ${name}`, table: movedTable(moved) }] : []),
  ];
}

export function checkReport({ files, budget }: CheckResult): Report {
  const count = (verdict: string): number => files.filter((file) => file.verdict === verdict).length;
  const tally = `${count('pass')} of ${counted(files.length, 'scenario')} passed, ${count('fail')} failed and ${count('undecided')} undecided.`;
  return {
    title: 'Balance check',
    sections: files.flatMap(fileSections),
    tables: {},
    footer: [tally, `The chance that noise alone fails this check is at most ${percent(budget)}.`],
  };
}

/** GitLab keeps only the first test of a name. Claims in the same words are told apart by subject, or else by number. */
function testNames(claims: ClaimResult[]): string[] {
  // XML reads a tab or a line end in an attribute as a space.
  const words = claims.map(({ says }) => says.replace(/\s+/g, ' '));
  const taken = new Set(['baseline']);
  return claims.map(({ metric, variant, versus }, at) => {
    const shared = words.indexOf(words[at]) !== words.lastIndexOf(words[at]);
    const wanted = words[at] + (shared ? ` (${metric} in ${variant}${versus ? ` against ${versus}` : ''})` : '');
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
    taken.add(name);
    return name;
  });
}

/** An undecided claim is an error, not a skip, because the command does not pass either. */
export function junit({ files }: CheckResult): string {
  const suites = files.map((file) => {
    const suite = file.file ?? file.title;
    const moved = typeof file.baseline === 'string' ? [] : movedTable(file.baseline.moved).rows;
    const changes = moved.map(([cell, metric, from, to]) => `${metric} in ${cell}: from ${from} to ${to}`);
    const names = testNames(file.claims);
    const cases = [
      ...file.claims.map((claim, at) => ({
        name: names[at],
        verdict: claim.verdict,
        lines: [claimEvidence(claim, file)],
      })),
      ...(file.baseline === 'off'
        ? []
        : [{ name: 'baseline', verdict: file.baselineVerdict, lines: [...baselineSentences(file), ...changes] }]),
    ];
    const tests = cases.map(({ name, verdict, lines }) => {
      const tag = { pass: 'system-out', fail: 'failure', undecided: 'error' }[verdict];
      const message = verdict === 'pass' ? '' : xml` message="${lines[0]}" type="${verdict}"`;
      return xml`    <testcase classname="${suite}" name="${name}"><${tag}${message}>${lines.join('\n')}</${tag}></testcase>\n`;
    });
    const count = (wanted: string): number => cases.filter(({ verdict }) => verdict === wanted).length;
    return xml`  <testsuite name="${suite}" tests="${cases.length}" failures="${count('fail')}" errors="${count('undecided')}">\n${tests}  </testsuite>\n`;
  });
  return String(
    xml`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="hopesim check">\n${suites}</testsuites>\n`,
  );
}
