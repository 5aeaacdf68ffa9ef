import { render } from 'preact';
import { droppedFiles } from '../ui/files';
import { providePython } from '../ui/python';
import '../ui/controls.css';
import { App, openFiles, saveFiles, startCheck, startRun } from './app';
import { warmUp } from './checking';
import './pupil.css';
import { pupil, watchOverWork } from './work';

/** With Ctrl or ⌘. */
const SHORTCUTS = new Map([
  ['Enter', startCheck],
  ['e', startRun],
  ['s', saveFiles],
]);

/** Before the editor, which would add a line or paste the file. */
function takeOver(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onKey(event: KeyboardEvent): void {
  const action = (event.ctrlKey || event.metaKey) && !event.altKey && SHORTCUTS.get(event.key);
  if (!action) return;
  takeOver(event);
  if (pupil.value) action();
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  takeOver(event);
  if (event.type === 'drop' && pupil.value) openFiles(droppedFiles(event.dataTransfer));
}

addEventListener('keydown', onKey, true);
addEventListener('dragenter', onDrag, true);
addEventListener('dragover', onDrag, true);
addEventListener('drop', onDrag, true);
providePython();
watchOverWork();
render(<App />, document.querySelector('#app') ?? document.body);
warmUp();
