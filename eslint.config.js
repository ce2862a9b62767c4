import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** An engine folder imports only from the folders before it. */
const ENGINE_LAYERS = [
  'problems',
  'math',
  'cards',
  'ranges',
  'table',
  'equity',
  'strategy',
  'bots',
  'play',
  'tree',
  'stats',
  'config',
  'formats',
  'grid',
  'experiments',
  'reports',
  'kinds',
];

const TESTS = ['**/*.test.ts', 'e2e/**', 'test-support/**'];

/** These differ between JavaScript engines, so they would make a run depend on where it is played. */
const UNPORTABLE_MATH = ['pow', 'exp', 'expm1', 'log', 'log2', 'log10', 'log1p', 'cbrt', 'hypot']
  .concat(['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'sinh', 'cosh', 'tanh'])
  .map((property) => ({ object: 'Math', property, message: 'Use engine/math/portable.ts.' }));

const forbidImports = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const noBots = { regex: '/engine/bots/', message: 'Reach strategies through the registry.' };
const noElectron = { regex: '^electron$', message: 'Only main and preload run in Electron.' };
const noSiblings = (...folders) => ({
  regex: `^(\\.\\./)+(${folders.join('|')})/`,
  message: 'This import points against the dependency rule in docs/architecture.md.',
});

export default defineConfig(
  globalIgnores(['dist', 'out', 'release', '.scratch', 'runs', 'test-results', '**/generated']),
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/essential'],
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'prefer-const': 'error' },
  },
  {
    files: ['src/renderer/**'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: typescript.parser } },
    rules: { 'vue/no-v-html': 'error' },
  },
  {
    files: ['**/*.ts', '**/*.vue'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['engine/**/*.ts', 'src/**/*.ts'],
    ignores: [...TESTS, '**/assembly/**', 'src/renderer/**'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a keyed RandomStream.' },
        ...UNPORTABLE_MATH,
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Use pow from engine/math/portable.ts.' },
      ],
    },
  },
  ENGINE_LAYERS.map((layer, index) =>
    forbidImports(
      [`engine/${layer}/**`],
      noSiblings('src', ...(layer === 'bots' ? [] : ['bots']), ...ENGINE_LAYERS.slice(index + 1)),
    ),
  ),
  forbidImports(['src/host/**'], noBots, noElectron, noSiblings('main', 'cli', 'ipc', 'renderer')),
  // The composition root: the one file that knows which strategies are bundled.
  forbidImports(['src/host/bundled-registry.ts'], noElectron),
  forbidImports(
    ['src/cli/**', 'src/library/**'],
    noBots,
    noElectron,
    noSiblings('main', 'ipc', 'renderer'),
  ),
  forbidImports(['src/ipc/**'], noBots, noElectron, noSiblings('main', 'cli', 'renderer')),
  forbidImports(['src/main/**'], noBots, noSiblings('cli', 'renderer')),
  forbidImports(['src/renderer/**'], noBots, noElectron, noSiblings('main', 'cli', 'host'), {
    regex: '^node:|/engine/(equity/|cards/evaluator|play/|tree/|experiments/trials/)',
    allowTypeImports: true,
    message: 'The renderer asks the main process for heavy work.',
  }),
);
