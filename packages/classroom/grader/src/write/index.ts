export { bookFiles, reportFiles } from './files';
export { formatReport, REPORT_FORMATS, type ReportFormat } from './formats';
export { parseWorksheet, type FilledWorksheet, type Worksheet } from './worksheet';
export { worksheetNotes } from './worksheet-notes';
export { viewOfClass, viewOfCopy, type ClassView, type CopyView } from './view';
