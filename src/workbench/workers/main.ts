import { serve } from '../../simulate/protocol.js';
import { Coordinator } from './coordinator.js';
import { CAREER_WORKER, Pool } from './pool.js';

/** The script of every worker. The page starts one as the coordinator, which starts the others to play careers. */

const post = (message: unknown, transfer: ArrayBuffer[] = []): void => postMessage(message, { transfer });

if (self.name === CAREER_WORKER) {
  const play = serve(post, reportError, { willVary: true });
  self.onmessage = ({ data }): void => play(data);
} else {
  // The first message is this script. On a page opened from a folder, a worker cannot use an address that the page made.
  self.onmessage = ({ data: script }: MessageEvent<Blob>): void => {
    const coordinator = new Coordinator(new Pool(URL.createObjectURL(script)), post);
    self.onmessage = ({ data }): void => void coordinator.obey(data);
  };
}
