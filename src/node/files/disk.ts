import {
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { InputError } from '../../text/problem.js';

/** Reads and writes files, and says in plain words why it could not. */

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder. Check the name.',
  EACCES: 'permission was denied. Check its permissions, or choose another place.',
  EPERM: 'permission was denied. Close any program that has it open, or choose another place.',
  EBUSY: 'another program has it open. Close it there.',
  EROFS: 'the disk is read-only. Choose another place.',
  ENOSPC: 'the disk is full. Free some space, or choose another place.',
  EDQUOT: 'the disk quota is used up. Free some space, or choose another place.',
  EFBIG: 'the file would be too large for this disk. Choose another place.',
  EISDIR: 'this is a folder, and a file is needed.',
  ENOTDIR: 'part of this path is a file, not a folder. Choose another place.',
  EEXIST: 'this is a file, and a folder is needed. Choose another place.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'this is not UTF-8 text. Save it as UTF-8.',
};

/** Runs file work, and turns the system's refusal into the user's error. */
export function onDisk<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code === undefined || !(code in CAUSES || syscall)) throw error;
    throw new InputError(CAUSES[code] ?? message, { file });
  }
}

/**
 * Stops reading at the limit, so a huge file or an endless pipe is refused at once. A text that may be written out
 * again, as a scenario is, keeps its byte order mark.
 */
export function readTextFile(file: string, mostBytes: number, { keepMark = false } = {}): string {
  return onDisk(file, () => {
    const stats = statSync(file);
    const tooLarge = new InputError(`this is larger than the limit of ${mostBytes} bytes.`, { file });
    if (stats.size > mostBytes) throw tooLarge;
    const bytes = Buffer.allocUnsafe((stats.isFile() ? stats.size : mostBytes) + 1);
    const handle = openSync(file, 'r');
    let length = 0;
    try {
      for (let read = 1; read > 0 && length < bytes.length; length += read)
        read = readSync(handle, bytes, length, bytes.length - length, null);
    } finally {
      closeSync(handle);
    }
    if (length > mostBytes) throw tooLarge;
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: keepMark }).decode(bytes.subarray(0, length));
  });
}

/** The file is either as it was or whole, whatever happens meanwhile. */
export function replaceFile(file: string, content: string | Generator<string>): void {
  const writeTo = (path: string): void => {
    const handle = openSync(path, 'w');
    try {
      for (const part of typeof content === 'string' ? [content] : content) writeFileSync(handle, part);
    } finally {
      closeSync(handle);
    }
  };
  onDisk(file, () => {
    // A link is followed, and a pipe or device is written to, so that neither is replaced.
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) return writeTo(file);
    const target = stats ? realpathSync(file) : file;
    const draft = `${target}.${process.pid}.tmp`;
    mkdirSync(dirname(file), { recursive: true });
    try {
      writeTo(draft);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** The path of a file that comes with hopesim: one of package.json's "imports", or a dependency's. */
export function packaged(name: string): string {
  return createRequire(import.meta.url).resolve(name);
}

export function readPackaged(name: string): string {
  return readFileSync(packaged(name), 'utf8');
}
