/// <reference lib="dom" preserve="true" />
export { serveBots } from './bots/serve';
export { NsiGame, type NsiGameEvents } from './element';
export type { PageBot } from './session';
export { register, type Registration } from './register';
