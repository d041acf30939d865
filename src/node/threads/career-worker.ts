import { type MessagePort, parentPort } from 'node:worker_threads';
import { serve } from '../../simulate/protocol.js';

const port = parentPort as MessagePort;

port.on(
  'message',
  serve(
    (reply, handedOver) => port.postMessage(reply, handedOver),
    (error) => {
      throw error;
    },
  ),
);
