export { List, Pre, Section, Table } from './blocks';
export { Figures, type Statistics } from './figures';
export { Picture } from './picture';
export { htmlPage, type Page } from './shell';
export { Sign, Verdict, type Status } from './verdict';
export { MARK_WORDS } from './words';
