import { recall, remember } from './memory';

/** Each tune is a few notes, in hertz. */
const TUNES = {
  tick: [880],
  tap: [520],
  thud: [160],
  hop: [330, 495],
  good: [523, 659, 784],
  bad: [294, 220],
  alarm: [440, 587, 440, 587],
  fanfare: [523, 659, 784, 1047, 784, 1047],
  defeat: [392, 330, 262, 196],
};
const NOTE_SECONDS = 0.08;

export type Tune = keyof typeof TUNES;

const ENDINGS = { 'game-won': 'fanfare', 'game-drawn': 'bad', 'game-lost': 'defeat' } as const;

export let isMuted = recall('muted') === true;
let audio: AudioContext | undefined;

// Browsers allow sound only once the person has done something.
for (const gesture of ['click', 'keydown']) {
  addEventListener(gesture, () => void (audio ??= new AudioContext()).resume(), { capture: true });
}

function playTune(context: AudioContext, tune: Tune): void {
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * 2;
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    const note = new OscillatorNode(context, { type: 'triangle', frequency });
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(end);
  }
}

/** Plays the tune of the last event that has one: it is the one that sums up the others. */
export function playSounds(events: readonly unknown[], sounds: object = {}, usual?: Tune): void {
  const tunes: Partial<Record<string, Tune>> = { ...ENDINGS, ...sounds };
  const tune =
    events.map((event) => tunes[(event as { type: string }).type]).findLast(Boolean) ?? usual;
  if (tune && audio && !isMuted) playTune(audio, tune);
}

export function toggleSound(): void {
  isMuted = !isMuted;
  remember('muted', isMuted);
}
