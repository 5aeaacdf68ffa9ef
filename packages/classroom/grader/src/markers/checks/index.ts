export { loadPythonExercise, publicPart, pythonExercise, understandPython } from './exercise';
export { readPythonSource, type FileBeside } from './source';
export type { PythonUnderstanding } from './understanding';
