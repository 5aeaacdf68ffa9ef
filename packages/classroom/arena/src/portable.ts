export { tournamentPage } from './page/page';
export type { Progress } from './progress';
export { loadPythonBot, type PythonBot } from './python/bot';
export { botSignature, starterBot } from './python/starter';
export {
  tournamentJson,
  type PlayedGame,
  type Remark,
  type Standing,
  type Tournament,
} from './result';
export type { Entrant, TournamentOptions } from './terms';
export { playTournament } from './tournament';
