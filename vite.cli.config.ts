import { defineConfig } from 'vite';
import { thirdPartyNotices } from './build/third-party-notices.js';

/** Bundles the command line and the library with their dependencies, because loading them one by one is slow. */
export default defineConfig({
  logLevel: 'warn',
  plugins: [thirdPartyNotices()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: process.env.HOLDEM_LAB_DIST ?? 'dist',
    rolldownOptions: {
      input: {
        'holdem-lab': 'src/cli/main.ts',
        library: 'src/library/index.ts',
        'thread-worker': 'src/host/workers/thread-worker.ts',
        'bridge-thread': 'src/host/served/bridge-thread.ts',
      },
      output: {
        banner: ({ name }) => (name === 'holdem-lab' ? '#!/usr/bin/env node' : ''),
        // Flat, so that every chunk finds the worker beside it.
        chunkFileNames: '[name]-[hash].js',
        // V8 folds a module's `const` tables into hot loops, but not its `var` ones.
        topLevelVar: false,
      },
    },
  },
});
