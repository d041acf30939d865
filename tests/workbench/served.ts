import { expect } from 'vitest';

/** The address that a `hopesim workbench` started by `project().start` prints. */
export async function servedAt({ output }) {
  await expect.poll(() => output.stdout, { timeout: 90_000 }).toContain('http://');
  return /http:[^\s"]+/.exec(output.stdout)[0];
}
