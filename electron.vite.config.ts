import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { thirdPartyNotices } from './build/third-party-notices.js';

const outDir = (part: string): string => resolve(process.env.HOLDEM_LAB_OUT ?? 'out', part);

/** Every package is bundled, so the app starts quickly and ships without node_modules. */
export default defineConfig({
  main: {
    plugins: [thirdPartyNotices()],
    build: {
      outDir: outDir('main'),
      emptyOutDir: true,
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          'pool-process': 'src/main/workers/pool-process.ts',
          'bridge-thread': 'src/host/served/bridge-thread.ts',
        },
        // As in the command line's build, and for the reasons given there.
        output: { format: 'es', chunkFileNames: '[name]-[hash].js', topLevelVar: false },
      },
    },
  },
  preload: {
    build: {
      outDir: outDir('preload'),
      emptyOutDir: true,
      externalizeDeps: false,
      // A sandboxed preload script cannot be a module.
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    plugins: [vue({ features: { optionsAPI: false } }), thirdPartyNotices()],
    build: {
      outDir: outDir('renderer'),
      emptyOutDir: true,
      minify: true,
      // The content security policy allows no `data:` fonts.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        // Merely loading these tries `eval`. The window never calls them, so they can be left out.
        treeshake: { moduleSideEffects: [{ test: /@stdlib/, sideEffects: false }] },
      },
    },
  },
});
