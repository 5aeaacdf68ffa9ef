// The time in lamps, and back again.
import { formatTime, lamps, readLamps, toBcd, toText } from '@nsi/binary-clock';

console.log(toBcd(12)); // => 0001 0010

const time = { hours: 13, minutes: 37, seconds: 42 };
console.log(toText(time, { locale: 'en' }));
console.log(formatTime(readLamps(lamps(time)))); // => 13:37:42

const now = new Date();
console.log(toText({ hours: now.getHours(), minutes: now.getMinutes() }, { mode: 'binary' }));
