export { checkEngine, type CheckReport } from './check-engine';
