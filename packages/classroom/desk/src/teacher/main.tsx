import { effect } from '@preact/signals';
import { render } from 'preact';
import { t } from '../ui/language';
import { providePython } from '../ui/python';
import '../ui/controls.css';
import { App } from './app';
import './desk.css';
import { restoreLanguage } from './parts/language-switch';
import { binder, keepInStep } from './state/binder';
import { deliverParcels } from './state/dropped';
import { gradeAsNeeded } from './state/grading';

providePython();
restoreLanguage();
keepInStep();
gradeAsNeeded();
deliverParcels();
effect(() => {
  document.title = [binder.value?.name, t('Bureau NSI', 'NSI desk')].filter(Boolean).join(' – ');
});
render(<App />, document.querySelector('#app') ?? document.body);
