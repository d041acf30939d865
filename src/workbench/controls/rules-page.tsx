import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Outline } from '../workers/messages.js';
import { type Control, controlsOf, fullLabel, type Group } from './control.js';
import { ControlView, SOURCES } from './control-view.js';
import { Items } from './group-view.js';
import { Mechanics } from './mechanics-view.js';

/** A part of a table is no table, so it has no buttons to add or paste rows. */
function matching(items: Group['items'], fits: (control: Control) => boolean): Group['items'] {
  return items.flatMap((item): Group['items'] => {
    if (!('items' in item)) return fits(item) ? [item] : [];
    const inside = matching(item.items, fits);
    return inside.length > 0 ? [{ ...item, items: inside, table: undefined }] : [];
  });
}

export function RulesPage({ outline }: { outline: Outline }): JSX.Element {
  const [search, only] = [useSignal(''), useSignal('')];
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const searching = words.length > 0 || only.value !== '';
  const fits = ({ path, label, meaning, changed, source }: Control): boolean =>
    (only.value === '' || (only.value === 'changed' ? Boolean(changed) : source === only.value)) &&
    words.every((word) => `${path.join('.')} ${label} ${meaning}`.toLowerCase().includes(word));
  const added = outline.mechanics
    .filter(({ isOn }) => isOn)
    .map(({ name, label, settings }): Group => ({ path: ['rules', name], label, items: settings }));
  const rules = searching ? matching([...outline.rules, ...added], fits) : outline.rules;
  const repeated = [...outline.keyRules, ...controlsOf(added).map(({ path }) => path.join('.'))];
  const all = controlsOf(outline.rules);
  const key = outline.keyRules.flatMap((path) => all.find((control) => control.path.join('.') === path) ?? []);
  const mechanics = outline.moments.length > 0 && (
    <>
      <h2>{key.length > 0 ? 'More rules' : 'Your rules'}</h2>
      <Mechanics outline={outline} />
    </>
  );
  return (
    <>
      {key.length > 0 && (
        <>
          <h2>Rules that matter most</h2>
          <p class="about">Move one. The game is played again at once, and the charts follow.</p>
        </>
      )}
      {key.map((control) => (
        <ControlView key={control.path.join('.')} control={{ ...control, label: fullLabel(control) }} />
      ))}
      {key.length === 0 && mechanics}
      <h2>{key.length > 0 ? 'All the rules' : 'Other rules'}</h2>
      {(outline.ruleset.words?.length !== 1 || outline.ruleset.mistake) && <ControlView control={outline.ruleset} />}
      <div class="row find">
        <input
          type="search"
          placeholder="Find a rule"
          aria-label="Find a rule"
          value={search.value}
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        />
        <select aria-label="Which rules to list" onChange={({ currentTarget }) => (only.value = currentTarget.value)}>
          <option value="">All rules</option>
          {['changed', ...Object.keys(SOURCES)].map((kind) => (
            <option key={kind} value={kind}>
              Only {kind}
            </option>
          ))}
        </select>
      </div>
      <Items items={rules} searching={searching} repeated={repeated} />
      {searching && rules.length === 0 && <p>No rule matches. Try another word.</p>}
      {key.length > 0 && mechanics}
      <p class="about legend">
        {Object.entries(SOURCES).map(([source, meaning]) => (
          <span key={source}>
            <span class={`source ${source}`}>{source}</span>
            {meaning}.{' '}
          </span>
        ))}
      </p>
    </>
  );
}
