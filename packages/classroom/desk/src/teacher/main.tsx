import { effect } from '@preact/signals';
import { render } from 'preact';
import { t } from '../ui/language';
import { providePython } from '../ui/python';
import '../ui/controls.css';
import { App } from './app';
import './desk.css';
import { restoreLanguage } from './parts/language-switch';
import { keepInStep } from './state/binder';
import { deliverParcels } from './state/dropped';
import { gradeAsNeeded } from './state/grading';
import { askAsNeeded } from './state/lock';

providePython();
restoreLanguage();
askAsNeeded();
keepInStep();
gradeAsNeeded();
deliverParcels();
effect(() => {
  // The browser's history keeps titles, so this one names no class.
  document.title = t('Bureau NSI', 'NSI desk');
});
render(<App />, document.querySelector('#app') ?? document.body);
