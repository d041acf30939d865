import { serve } from '../simulate/protocol.js';
import { Conductor } from './conductor.js';
import { Players } from './players.js';

/** The script of every worker. The page starts one as the conductor, which starts the others as players. */

const post = (message: unknown): void => postMessage(message);

if (self.name === 'player') {
  const play = serve(post, reportError);
  self.onmessage = ({ data }): void => play(data);
} else {
  // The first message is this script. On a page opened from a folder, a worker cannot use an address that the page made.
  self.onmessage = ({ data: script }: MessageEvent<Blob>): void => {
    const conductor = new Conductor(new Players(URL.createObjectURL(script)), post);
    self.onmessage = ({ data }): void => void conductor.obey(data);
  };
}
