export { loadPythonExercise, publicPart, pythonExercise, understandPython } from './exercise';
export type { Engines, PythonOptions } from './pipe';
export { readPythonSource, type FileBeside, type PythonSource } from './source';
export type { PythonUnderstanding } from './understanding';
