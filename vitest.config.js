import { defineConfig } from 'vitest/config';
import { lowerRules } from './scripts/lower-rules.ts';

// The time limits only catch hangs. Speed is measured by `npm run bench`.
export default defineConfig({
  plugins: [lowerRules],
  // Without `css`, a style sheet is read as empty, and a page would be tested without its layout.
  test: { include: ['tests/**/*.test.ts'], css: true, testTimeout: 180_000, hookTimeout: 180_000 },
});
