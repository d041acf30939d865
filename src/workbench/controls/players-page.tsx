import type { JSX } from 'preact';
import { Button } from '../page/parts.js';
import { useWorkbench } from '../state/workbench.js';
import type { Outline } from '../workers/messages.js';
import { controlsOf, keyOf } from './control.js';
import { ControlView } from './control-view.js';
import { addNewcomer, setting, unusedName } from './edits.js';
import { GroupView, Items } from './group-view.js';
import { LogBox } from './log-box.js';
import { removeIfUnused } from './removal.js';

const [ADD_MEMBER, ADD_STRATEGY] = ['add-member', 'add-strategy'];

export function PlayersPage({ outline }: { outline: Outline }): JSX.Element {
  const { session, wantedControl } = useWorkbench();
  const { everyone, members, policy, start, strategies } = outline;
  const [fewest, most] = outline.game.seats;
  const names = (everyone.words ?? []).map(([name]) => name);
  const addMember = (): void => {
    session.change(session.edited(addNewcomer));
    wantedControl.value = keyOf({ path: ['members', '', 'name'], seat: members.length });
  };
  const removeMember = async (name: string): Promise<void> => {
    await removeIfUnused(session, name, setting(['members', name], null), ADD_MEMBER);
    // Those who follow move up a seat, and what was typed for one must not pass to the next.
    session.forgetEntries((key) => key.startsWith('members.'));
  };
  const addStrategy = (): void => {
    const path = ['strategies', unusedName('my-strategy-', names), 'extends'];
    session.change(session.edited(setting(path, names[0])));
    wantedControl.value = path.join('.');
  };
  return (
    <>
      <ControlView control={everyone} />
      {members.map((member, seat) => (
        <GroupView
          key={seat}
          group={member}
          startsOpen={seat === 0}
          note={String(controlsOf([member]).find(({ path }) => path[2] === 'strategy')?.value)}
        >
          {members.length > fewest && (
            <Button once act={() => removeMember(member.label)}>
              Remove {member.label}
            </Button>
          )}
        </GroupView>
      ))}
      <Button once id={ADD_MEMBER} act={addMember} disabled={members.length >= most}>
        Add a member
      </Button>
      {(start.length > 0 || outline.game.takesLog) && <h2>A real campaign</h2>}
      {start.length > 0 && (
        <GroupView
          group={{
            path: ['start'],
            label: "Tonight's table",
            meaning: 'Play on from where a real campaign stands. Set each member above too',
            items: start,
          }}
        />
      )}
      {outline.game.takesLog && <LogBox name={outline.log} />}
      {policy.length > 0 && <h2>What they decide together</h2>}
      <Items items={policy} />
      <h2>Strategies of your own</h2>
      <p class="about">Start from a strategy, change its decisions, then give it to a member above.</p>
      {strategies.map((strategy) => (
        <GroupView key={strategy.label} group={strategy} startsOpen>
          <Button
            once
            act={() => removeIfUnused(session, strategy.label, setting(strategy.path, undefined), ADD_STRATEGY)}
          >
            Remove {strategy.label}
          </Button>
        </GroupView>
      ))}
      <Button once id={ADD_STRATEGY} act={addStrategy}>
        Add a strategy
      </Button>
    </>
  );
}
