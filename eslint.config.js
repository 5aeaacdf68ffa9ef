export { default } from '@nsi/build/eslint';
