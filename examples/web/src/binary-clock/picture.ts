import { drawFace } from './face';

export { title } from '@nsi/binary-clock';

export const picture = (): Element => drawFace({ hours: 13, minutes: 37, seconds: 56 });
