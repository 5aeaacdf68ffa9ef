export { alikeCopies, type AlikePair } from './alike';
export type {
  Book,
  BookCopy,
  BookExercise,
  BookPupil,
  BookRun,
  BookSettings,
  Decision,
  KeptDecision,
  ListedPupil,
} from './book';
export { classOf, parseClassList, readClassList } from './class-list';
export type { ClassList } from './list-lines';
export { addCopies, addCopyFor, removeCopy, takeIn, type Intake } from './copies';
export { decide, decideForAll, takeBack, type DecisionKey } from './decisions';
export { parseBook, stringifyBook } from './format';
export { assignCopy, confirmCopies, leaveCopy } from './owners';
export { addParticipants, enrol, setClassList } from './pupils';
export { acceptAll } from './review';
export { bookReport, type BookReport, type BookRow, type BookTask } from './rows';
export { clearResults, recordResult, seedOfCopy, toGrade } from './run';
export { findPupil } from './seats';
export { changeSettings, type SettingsChange } from './settings';
export { yearOf, type Year, type YearCell, type YearRow } from './year';
