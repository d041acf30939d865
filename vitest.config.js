import { defineConfig } from 'vitest/config';
import { lowerRules } from './scripts/lower-rules.ts';

// The time limits only catch hangs. Speed is measured by `npm run bench`.
export default defineConfig({
  plugins: [lowerRules],
  test: { include: ['tests/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 },
});
