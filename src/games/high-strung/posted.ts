import agent from '../../../mechanics/high-strung/agent.yaml?raw';
import critic from '../../../mechanics/high-strung/critic.yaml?raw';
import dayJob from '../../../mechanics/high-strung/dayJob.yaml?raw';
import manager from '../../../mechanics/high-strung/manager.yaml?raw';

/** The designer's posted rules that are played only where a scenario asks for them. */
export const POSTED_MECHANICS = { agent, manager, critic, dayJob };
