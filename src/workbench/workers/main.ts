import { serve } from '../../simulate/protocol.js';
import { Coordinator } from './coordinator.js';
import { CAREER_WORKER } from './messages.js';
import { Pool } from './pool.js';

/** The script of every worker. One is the coordinator, and each of the others plays careers for it through a port. */

if (self.name === CAREER_WORKER) {
  self.onmessage = ({ ports: [port] }): void => {
    const play = serve((message, transfer) => port.postMessage(message, { transfer }), reportError, { willVary: true });
    port.onmessage = ({ data }): void => play(data);
  };
} else {
  const pool = new Pool((request, transfer) => postMessage(request, { transfer }));
  const coordinator = new Coordinator(pool, (message) => postMessage(message));
  self.onmessage = ({ data }): void => void ('died' in data ? pool.hearOf(data) : coordinator.obey(data));
}
