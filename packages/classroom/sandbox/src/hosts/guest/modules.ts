/** The default export, and the others, of a module given as text. */
export function importText<Module>(name: string, text: string): Promise<Module> {
  // Without a name, each line of a stack trace would hold the whole text.
  const address = `data:text/javascript,${encodeURIComponent(`${text}\n//# sourceURL=${name}`)}`;
  return import(/* @vite-ignore */ address) as Promise<Module>;
}
