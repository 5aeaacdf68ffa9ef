import { formatTime } from '@nsi/binary-clock';
import { now, type Demo } from '../shared/demo';

export const demo: Demo = {
  rank: 9,
  colour: '#946200',
  pitch: {
    fr: 'Quelle heure est-il ? Additionnez les lampes.',
    en: 'What time is it? Add up the lamps.',
  },
  settings: {
    mode: [
      { fr: 'Codage', en: 'Coding' },
      { bcd: { fr: 'Par chiffre', en: 'By digit' }, binary: { fr: 'Par nombre', en: 'By number' } },
    ],
    digits: [{ fr: 'Montrer la réponse', en: 'Show the answer' }, [true, false]],
    time: [{ fr: 'Heure à montrer, comme 13:37:42', en: 'Time to show, such as 13:37:42' }],
  },
  another: false,
  // A frozen time is a chosen one: it stays in the address.
  toggle: {
    icon: 'pause',
    label: { fr: "Figer l'heure", en: 'Freeze the time' },
    key: ' ',
    isOn: ({ address }) => 'time' in address,
    flip: (page) =>
      page.apply({ time: page.typed.time ?? (page.address.time ? '' : formatTime(now())) }),
  },
};
