import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', 'e2e/**', 'test-support/**'];

/** These differ between JavaScript engines, so they would make a run depend on where it is played. */
const UNPORTABLE_MATH = ['pow', 'exp', 'expm1', 'log', 'log2', 'log10', 'log1p', 'cbrt', 'hypot']
  .concat(['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'sinh', 'cosh', 'tanh'])
  .map((property) => ({ object: 'Math', property, message: 'Use engine/math/portable.ts.' }));

export default defineConfig(
  globalIgnores([
    'dist',
    'types',
    'out',
    'release',
    '.scratch',
    'runs',
    'test-results',
    '**/generated',
  ]),
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/essential'],
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'prefer-const': 'error',
      // `import { type T }` loads its module, yet the check of imports counts it as a type's.
      '@typescript-eslint/no-import-type-side-effects': 'error',
    },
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
    files: ['engine/**/*.ts', 'src/**/*.ts', 'src/**/*.vue'],
    ignores: [...TESTS, '**/assembly/**'],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.vue'] } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['engine/**/*.ts', 'src/**/*.ts'],
    // To the linter, though not to vue-tsc, every component and template ref is an `any`.
    ignores: [...TESTS, '**/assembly/**', 'src/renderer/**'],
    rules: {
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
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
);
