export { yearCsv } from './csv';
export { bookFiles, reportFiles } from './files';
export {
  formatReport,
  OUTPUT_FORMATS,
  REPORT_FORMATS,
  type OutputFormat,
  type ReportFormat,
} from './formats';
export { pronoteLines } from './pronote';
export { parseWorksheet, type FilledWorksheet, type Worksheet } from './worksheet';
export { worksheetNotes } from './worksheet-notes';
export {
  failuresOf,
  viewOfClass,
  viewOfCopy,
  type Failure,
  type ClassView,
  type CopyView,
} from './view';
