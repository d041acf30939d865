import airplay from '../../../mechanics/recipes/high-strung/airplay.yaml?raw';
import booker from '../../../mechanics/recipes/high-strung/booker.yaml?raw';
import catchUp from '../../../mechanics/recipes/high-strung/catchUp.yaml?raw';
import festival from '../../../mechanics/recipes/high-strung/festival.yaml?raw';
import grudge from '../../../mechanics/recipes/high-strung/grudge.yaml?raw';
import lessons from '../../../mechanics/recipes/high-strung/lessons.yaml?raw';
import overtime from '../../../mechanics/recipes/high-strung/overtime.yaml?raw';
import rehab from '../../../mechanics/recipes/high-strung/rehab.yaml?raw';
import reviewer from '../../../mechanics/recipes/high-strung/reviewer.yaml?raw';
import solidarity from '../../../mechanics/recipes/high-strung/solidarity.yaml?raw';
import type { Introduction } from '../../kit/game.js';

export const INTRODUCTION: Introduction = {
  about:
    'High Strung is a roleplaying game about a Seventies band chasing a record deal. Musicians stake their Hope on songs while the daily grind wears it away, and one who has none left quits. A career is one band, played until it signs, breaks up or fades.',
  keyRules: ['rules.hope.grindDice', 'rules.songs.payout', 'rules.songs.costStep', 'rules.booking.need'],
  recipes: { airplay, booker, reviewer, rehab, solidarity, overtime, grudge, festival, catchUp, lessons },
};
