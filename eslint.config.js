import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const SHARED = ['rng', 'grid', 'core', 'cards', 'turtle'];
const ENGINES = ['bataille', 'card-row', 'connect4', 'mastermind', 'tetris', 'pong', 'platformer'];
const GAMES = [...ENGINES, 'maze', 'street', 'binary-clock'];

/** What each package may import: imports run downward, and no game knows another. */
const FLOORS = {
  rng: [],
  grid: [],
  core: ['rng', 'grid'],
  cards: ['rng', 'grid', 'core'],
  turtle: ['rng', 'grid', 'core'],
  ...Object.fromEntries(GAMES.map((game) => [game, SHARED])),
  sandbox: SHARED,
  grader: [...SHARED, 'sandbox'],
  rpc: [...SHARED, ...GAMES],
  exercises: [...SHARED, ...GAMES, 'sandbox', 'grader', 'rpc'],
  arena: [...SHARED, ...GAMES, 'sandbox', 'grader'],
};
const HEADLESS = [...SHARED, ...GAMES];
const TESTS = ['**/*.test.{js,ts}'];

const publicImportsOnly = {
  regex: '^\\..*/(packages|src|dist)/',
  message: 'Import another package by its name.',
};

function floorRule([name, below]) {
  const allowed = below.map((other) => `@nsi/${other}(/|$)`).join('|') || '$';
  const regex = HEADLESS.includes(name)
    ? `^(?!\\.|@noble/hashes/|${allowed})`
    : `^(?!${allowed})@nsi/`;
  const patterns = [{ regex, message: `@nsi/${name} may not import this.` }, publicImportsOnly];
  return {
    files: [`packages/${name}/src/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

const purity = {
  files: HEADLESS.map((name) => `packages/${name}/src/**`),
  ignores: TESTS,
  rules: {
    'no-restricted-globals': [
      'error',
      ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto', 'Intl', 'globalThis'],
      ...['console', 'process', 'Buffer', 'require', 'fetch', 'window', 'document'],
    ],
    'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
  },
};

/** Floors 4 and 5 run in a browser too. Only a `node/` folder may use Node, and an index reach it. */
const portability = {
  files: Object.keys(FLOORS)
    .filter((name) => !HEADLESS.includes(name))
    .map((name) => `packages/${name}/src/**`),
  ignores: [...TESTS, '**/node/**', 'packages/*/src/index.ts'],
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        paths: builtinModules,
        patterns: [{ regex: '^node:|/node(/|$)', message: 'This file must run in a browser too.' }],
      },
    ],
    'no-restricted-globals': [
      'error',
      ...['process', 'Buffer', 'global', 'require', 'setImmediate', '__dirname', '__filename'],
    ],
  },
};

const noCircles = {
  files: ['packages/*/src/**/*.{ts,tsx}'],
  ignores: TESTS,
  plugins: { 'import-x': importX },
  settings: {
    'import-x/extensions': ['.ts', '.tsx'],
    'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx'] })],
  },
  rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
};

export default defineConfig(
  globalIgnores(['**/dist', '**/*.generated.ts', 'docs/.vitepress/cache', 'docs/public']),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  typescript.configs.stylisticTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: [...TESTS, '**/*.js'],
    extends: [typescript.configs.disableTypeChecked],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: ['examples/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [publicImportsOnly] }] },
  },
  Object.entries(FLOORS).map(floorRule),
  purity,
  portability,
  noCircles,
);
