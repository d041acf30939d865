import type { Template } from '../../specialise/layout.js';

/** The build replaces this with `playCareer`, specialised. Unbuilt, every career is played as it is written. */
export const template: Template | undefined = undefined;
