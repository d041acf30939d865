import {
  counted,
  finishSession,
  openSession,
  openTurn,
  regardless,
  SESSION_ENDS,
  SESSION_STARTS,
  startCareer,
} from '../../kit/index.js';
import { makeCharacter } from './character.js';
import { ask, type Character, finished, type Party, wipedOut } from './party.js';
import { attempt } from './steps/attempt.js';
import { checkWounds, lose } from './steps/failure.js';
import { interlude } from './steps/interlude.js';
import { seekSideTask, setTask } from './steps/setting.js';
import { tallyParty, tallyTask } from './tallies.js';

/** A career is one campaign: scenes until the last, or until no character is left. */
export function career(party: Party): void {
  regardless(
    () => playCampaign(party),
    () => loseTheRest(party),
  );
}

function playCampaign(party: Party): void {
  const { members, rules } = party;
  party.chapter?.('The party');
  startCareer(party, makeCharacter);
  tallyParty(party);
  while (party.session < rules.campaign.scenes) playScene(party);
  for (const character of members) if (character.playing) character.tell?.('survives', farewell(character));
  finished.reach(party);
}

/** A mechanic may end the campaign with everyone lost, and whoever is still playing then dies. */
function loseTheRest(party: Party): void {
  if (wipedOut.isReached(party)) for (const character of party.members) if (character.playing) lose(character, true);
}

/** Wounds are checked on either side of the characters' turns too, as a mechanic may have given some. */
function playScene(party: Party): void {
  const { members } = party;
  openSession(party);
  SESSION_STARTS.happen(party);
  for (const character of members) {
    checkWounds(character);
    if (character.playing) takeTurn(character);
  }
  finishSession(party, () => endScene(party), tallyParty);
}

function endScene(party: Party): void {
  SESSION_ENDS.happen(party);
  for (const character of party.members) checkWounds(character);
  if (!party.members.some(({ playing }) => playing)) wipedOut.reach(party);
}

/** Each task has its own dice. Side tasks count down from −1, so that the GM's are the same however many came first. */
function takeTurn(character: Character): void {
  const { career: party, rules } = character;
  character.scenes++;
  const sideTasks = Math.min(ask.farm(character), rules.gm.sideTasks.most);
  for (let taken = 0; taken < sideTasks + rules.campaign.tasks && character.playing; taken++) {
    const isSide = taken < sideTasks;
    const carried = character.complications;
    openTurn(character, isSide ? -1 - taken : 1 + taken - sideTasks);
    if (isSide) seekSideTask(character);
    else setTask(character);
    attempt(character);
    if (!isSide) tallyTask(character, carried);
  }
  openTurn(party, 0);
  if (character.playing) interlude(character);
}

function farewell({ successes, setTasks, complications }: Character): string {
  return `sees the end, with ${successes} of ${counted(setTasks, 'task')} won and ${counted(complications, 'complication')}`;
}
