export { checkEngine, type CheckReport, type CheckSettings } from './check-engine';
