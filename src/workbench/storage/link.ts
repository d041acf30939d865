import { figure } from '../../text/numbers.js';
import { InputError } from '../../text/problem.js';
import { asWork, type Work } from './work.js';

/** A link carries its work after the "#", which browsers never send to a server. */

export const LONGEST_LINK = 64_000;
/** In bytes. A short link can unpack to a thousand times its size. */
export const LARGEST_UNPACKED = 1_000_000;

function tooLarge(): InputError {
  return new InputError(
    `A link may be ${figure(LONGEST_LINK)} characters long and unpack to ${figure(LARGEST_UNPACKED)} bytes, and this one is larger. Pass the scenario on as a file.`,
  );
}

async function through(bytes: BlobPart, stream: GenericTransformStream): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > LARGEST_UNPACKED) throw tooLarge();
      controller.enqueue(chunk);
    },
  });
  const reader = new Blob([bytes]).stream().pipeThrough(stream).pipeThrough(limit).getReader();
  const chunks: BlobPart[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) chunks.push(read.value.slice());
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function pack({ file, pinned }: Work): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify({ file, pinned }));
  if (json.length > LARGEST_UNPACKED) throw tooLarge();
  const bytes = await through(json, new CompressionStream('deflate'));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  if (packed.length > LONGEST_LINK) throw tooLarge();
  return packed;
}

export async function unpack(packed: string): Promise<Work> {
  if (packed.length > LONGEST_LINK) throw tooLarge();
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (each) => each.charCodeAt(0));
    const json = await through(bytes, new DecompressionStream('deflate'));
    const work = asWork(JSON.parse(new TextDecoder().decode(json)));
    if (work) return work;
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError('This link is damaged, or was cut short. Ask for it again, and copy all of it.');
}
