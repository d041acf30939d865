import { defineConfig } from 'vitest/config';

// The time limits only catch hangs. Speed is measured by `npm run bench`.
export default defineConfig({ test: { include: ['tests/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 } });
