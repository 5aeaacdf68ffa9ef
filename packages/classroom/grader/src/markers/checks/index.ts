export { loadPythonExercise, publicPart, pythonExercise, understandPython } from './exercise';
export { readPythonSource, type FileBeside, type PythonRoles } from './source';
export type { PythonUnderstanding } from './understanding';
