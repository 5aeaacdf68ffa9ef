import type { Text } from './locale';

/** What JavaScript or Python allows and JSON does not, as found outside any string. */
const SLIPS: readonly (readonly [RegExp, Text])[] = [
  [/\/\/|\/\*|#/, { fr: 'de commentaire', en: 'a comment' }],
  [
    /,\s*[\]}]|(?<=\]\s?\}),\s*$/,
    { fr: 'de virgule avant ] ou }, ni à la fin', en: 'a comma before ] or }, or at the end' },
  ],
  [/```/, { fr: 'de balise Markdown', en: 'a Markdown fence' }],
  [
    /\b(NaN|Infinity|undefined)\b/,
    { fr: 'NaN, Infinity ou undefined', en: 'NaN, Infinity or undefined' },
  ],
  [/['‘’“”«»]/, { fr: `d'autres guillemets que "`, en: 'quotes other than "' }],
  [
    /\b(True|False|None)\b/,
    {
      fr: 'True, False ou None, mais true, false et null',
      en: 'True, False or None, only true, false and null',
    },
  ],
];

/** Why a text is not JSON. Each runtime words this in its own way, and in English only. */
export function whyNotJson(text: string): Text {
  const bare = text.replace(/\\./g, '').replace(/"[^"\r\n]*("|$)/g, '""');
  const found = SLIPS.map(([pattern, slip]) => ({ at: bare.search(pattern), slip }))
    .filter(({ at }) => at !== -1)
    .sort((one, other) => one.at - other.at)
    .at(0);
  if (found && (found.at === 0 || bare.includes('{'))) {
    const line = bare.slice(0, found.at).split(/\r\n|\r|\n/).length;
    return {
      fr: `ligne ${line}, JSON n'admet pas ${found.slip.fr}.`,
      en: `line ${line}, JSON does not allow ${found.slip.en}.`,
    };
  }
  if (bare.trimEnd().endsWith('}') && bare.split('{').length <= bare.split('}').length) {
    return {
      fr: "ce n'est pas du JSON valide. Manque-t-il une virgule, un crochet ou un guillemet ?",
      en: 'it is not valid JSON. Is a comma, a bracket or a quote missing?',
    };
  }
  return {
    fr: "ce n'est pas du JSON complet. Le fichier est-il vide ou tronqué ?",
    en: 'it is not complete JSON. Is the file empty or truncated?',
  };
}
