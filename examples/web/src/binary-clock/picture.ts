import { drawFace } from './face';

export const picture = (): Element => drawFace({ hours: 13, minutes: 37, seconds: 56 });
