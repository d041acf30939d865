import type { Introduction } from '../../kit/game.js';

export const INTRODUCTION: Introduction = {
  about:
    "This is a roleplaying game with no dice. Characters meet the GM's tasks by spending their traits and Story points, and each failure brings a danger. A career is one campaign, and all its chance lies in the tasks that the GM sets.",
  keyRules: ['rules.campaign.tasks', 'rules.tasks.stylePoints', 'rules.failure.rule', 'rules.tragedy.paysRefusal'],
};
