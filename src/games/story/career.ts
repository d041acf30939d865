import type { Block } from '../../kit/game.js';
import { attempt } from './attempt.js';
import { Character } from './character.js';
import { setSideTask, setTask } from './gm.js';
import { interlude } from './interlude.js';
import { record } from './metrics.js';
import { Narration } from './narration.js';
import type { StorySetup } from './players.js';
import { FIRST_SIDE_SLOT, turnTo } from './purposes.js';
import { Rulebook } from './rulebook.js';
import { Tallies } from './tallies.js';

/** A career is one campaign: scenes until the last, or until no character is left. */
export function playBlock({ rules, members }: StorySetup, block: Block): void {
  const book = new Rulebook(rules);
  const tell = block.narrator && new Narration(block.narrator);
  const party = members.map((player, seat) => new Character(book, player, seat, block.dice, tell));
  const tallies = new Tallies(block.tallies);
  while (block.next()) {
    playCampaign(party, tallies);
    record(party, block.metrics);
  }
  tallies.close();
}

function playCampaign(party: readonly Character[], tallies: Tallies): void {
  const { book, tell } = party[0];
  for (let seat = 0; seat < party.length; seat++) {
    party[seat].reset();
    tallies.reserves(party[seat]);
  }
  tell?.opens(party);
  for (let scene = 1, left = party.length; scene <= book.rules.campaign.scenes && left > 0; scene++) {
    tell?.scene(scene);
    for (let seat = 0; seat < party.length; seat++) {
      const character = party[seat];
      if (!character.playing) continue;
      playScene(character, scene, tallies);
      if (!character.playing) left--;
      tallies.reserves(character);
      tell?.plots(character);
    }
  }
  tell?.closes(party);
}

function playScene(character: Character, scene: number, tallies: Tallies): void {
  const { book, count, dice, player, seat } = character;
  count.scenes = scene;

  turnTo(dice, scene, 0, 0);
  const sideTasks = Math.min(player.farm(character), book.rules.gm.sideTasks.most);
  for (let index = 0; index < sideTasks && character.playing; index++) {
    turnTo(dice, scene, FIRST_SIDE_SLOT + index, seat);
    count.sideTasks++;
    setSideTask(character);
    attempt(character);
  }

  for (let slot = 1; slot <= book.rules.campaign.tasks && character.playing; slot++) {
    const { complications } = character;
    turnTo(dice, scene, slot, seat);
    count.setTasks++;
    setTask(character);
    attempt(character);
    tallies.task(character, complications);
  }

  turnTo(dice, scene, 0, 0);
  if (character.playing) interlude(character);
}
