import type { Locale } from '@nsi/core';

/** The language is `--lang`, else the system's, else French. `rest` is the other arguments. */
export function chooseLocale(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
): { locale: Locale; rest: string[] } {
  const rest = args.flatMap((arg) => (arg.startsWith('--lang=') ? arg.split('=') : arg));
  const flag = rest.indexOf('--lang');
  const asked = flag === -1 ? undefined : rest.splice(flag, 2).at(1);
  const windows =
    process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '';
  const language = [asked, env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean) ?? windows;
  return { locale: language.startsWith('en') ? 'en' : 'fr', rest };
}
