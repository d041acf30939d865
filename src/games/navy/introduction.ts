import type { Introduction } from '../../kit/game.js';

export const INTRODUCTION: Introduction = {
  about:
    "This game follows a ship's officers from midshipman to captain. A daring deed wins the Notice that promotion needs, and may kill the officer who tries it. A career is one ship's officers, over their years of service.",
  keyRules: [
    'rules.career.tasksPerYear',
    'rules.skills.pointsPerYear',
    'rules.skills.schooling',
    'rules.difficulties.daring.needs',
  ],
};
