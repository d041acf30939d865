import { type MessagePort, parentPort } from 'node:worker_threads';
import { serve } from '../../simulate/protocol.js';

const port = parentPort as MessagePort;

port.on(
  'message',
  serve(
    (reply) => port.postMessage(reply, reply !== 'ready' && 'buffers' in reply ? reply.buffers : []),
    (error) => {
      throw error;
    },
  ),
);
