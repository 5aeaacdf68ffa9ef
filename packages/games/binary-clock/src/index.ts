export { toBcd, toBinary } from './binary';
export { toDrawing, toSvg } from './drawing';
export { lamps, readLamps, type Lamps } from './lamps';
export { options, type Mode, type Options } from './options';
export { toText } from './text';
export { formatTime, parseTime, type Time } from './time';
export { title } from './names';
