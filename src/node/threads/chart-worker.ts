import { type MessagePort, parentPort } from 'node:worker_threads';
import { lineChart } from '../../kit/charts/lines.js';
import { drawSvg } from '../../report/render/svg.js';

const port = parentPort as MessagePort;
const practice = lineChart([{ x: 0, y: 0, low: 0, high: 1 }], { x: { title: 'x' }, y: { title: 'y' } });
let queue: Promise<unknown> = drawSvg(practice);

port.on('message', (spec) => {
  queue = queue.then(async () => port.postMessage(await drawSvg(spec)));
});
