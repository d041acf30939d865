import { Desk } from './desk.js';

/** Runs in the workbench's page. */

const packed = <T>(id: string): T => JSON.parse(document.getElementById(id)?.textContent ?? '');
const desk = new Desk(packed('contents'), packed('worker'));

document.body.classList.add('workbench');
document.body.append(...desk.parts);
addEventListener('hashchange', () => void desk.arrive());
void desk.arrive();
