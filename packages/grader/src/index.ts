export * from './portable';
export * from './read';
