import { button, relabel } from './button';
import { typeOf, type EventType } from './event';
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

/** The tune of each kind of event that has one. */
export type Sounds<Event> = Partial<Record<EventType<Event>, Tune>>;

let isMuted = recall('muted') === true;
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
export function playSounds(events: readonly unknown[], sounds: object): void {
  const tunes = sounds as Partial<Record<string, Tune>>;
  const tune = events.map((event) => tunes[typeOf(event)]).findLast(Boolean);
  if (tune && audio && !isMuted) playTune(audio, tune);
}

export function muteButton(): HTMLElement {
  const mute = { fr: 'Couper le son', en: 'Mute' };
  const unmute = { fr: 'Remettre le son', en: 'Unmute' };
  const element = button('sound', mute, toggle, 'bare');
  function toggle(): void {
    isMuted = !isMuted;
    remember('muted', isMuted);
    relabel(element, isMuted ? 'muted' : 'sound', isMuted ? unmute : mute);
  }
  if (isMuted) relabel(element, 'muted', unmute);
  return element;
}
