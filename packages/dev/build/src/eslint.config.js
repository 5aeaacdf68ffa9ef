import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{js,ts}'];

const purity = {
  files: ['packages/{base,games}/*/src/**'],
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

/** These run in a browser too. Only a `node/` folder may use Node, and an index reach it. */
const portability = {
  files: ['packages/{bridges,classroom}/*/src/**'],
  ignores: [
    ...TESTS,
    '**/node/**',
    'packages/*/*/src/index.ts',
    'packages/classroom/desk/src/pack.ts',
  ],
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

export default defineConfig(
  globalIgnores(['**/dist', '**/*.generated.ts', 'docs/.vitepress/cache', 'docs/public']),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  typescript.configs.stylisticTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: process.cwd() } },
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
  purity,
  portability,
);
