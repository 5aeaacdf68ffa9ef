import type { Text } from '@nsi/core';
import { Command, Option, type CommanderError } from 'commander';
import { version } from '../package.json';
import type { Terminal } from './terminal';

const FRENCH_TITLES: Partial<Record<string, string>> = {
  'Usage:': 'Utilisation :',
  'Arguments:': 'Arguments :',
  'Options:': 'Options :',
  'Global Options:': 'Options générales :',
  'Commands:': 'Commandes :',
};

const FRENCH_MISUSES: Partial<Record<string, string>> = {
  'commander.unknownCommand': 'Commande inconnue',
  'commander.unknownOption': 'Option inconnue',
  'commander.missingArgument': 'Il manque un argument',
  'commander.optionMissingArgument': "Il manque la valeur de l'option",
  'commander.missingMandatoryOptionValue': "Il manque l'option",
  'commander.excessArguments': "Trop d'arguments pour la commande",
  'commander.conflictingOption': 'Options incompatibles',
  'commander.invalidArgument': 'Valeur invalide',
};

/** The top-level command, with the settings that the others inherit. */
export function createProgram(terminal: Terminal): Command {
  const help = terminal.text({ fr: "affiche l'aide", en: 'show help' });
  const language = terminal.text({ fr: 'langue des messages', en: 'language of the messages' });
  return new Command('nsi')
    .description(
      terminal.text({
        fr: 'Les jeux des projets de NSI : y jouer, les rejouer, corriger les copies.',
        en: 'The games of NSI class projects: play them, replay them, grade the copies.',
      }),
    )
    .version(
      version,
      '--version',
      terminal.text({ fr: 'affiche la version', en: 'show the version' }),
    )
    .addOption(new Option('--lang <fr|en>', language).choices(['fr', 'en']))
    .helpOption('-h, --help', help)
    .helpCommand('help [command]', help)
    .configureHelp({
      showGlobalOptions: true,
      optionDescription: ({ description }) => description,
      argumentDescription: ({ description }) => description,
      styleTitle: (title) => terminal.text({ fr: FRENCH_TITLES[title] ?? title, en: title }),
    })
    .configureOutput({
      writeOut: (text) => terminal.print(text.trimEnd()),
      writeErr: (text) => terminal.note(text.trimEnd()),
      outputError: () => undefined, // `main` says it, in the user's language
    })
    .exitOverride();
}

/** Commander's complaint in both languages. It quotes what it complains of. */
export function explainMisuse({ code, message }: CommanderError): Text {
  const english = message
    .replace(/^error: /, '')
    .replace(/\.?\n/, ' ')
    .replace(/\.$/, '');
  const quoted = (message.match(/'[^']*'/g) ?? []).join(', ');
  const allowed = /Allowed choices are (.*)\./.exec(message)?.[1];
  const french = `${FRENCH_MISUSES[code] ?? 'Erreur'} : ${quoted || english}`;
  return {
    fr: `${french}${allowed ? ` (au choix : ${allowed})` : ''}. Voir « nsi --help ».`,
    en: `${english[0].toUpperCase()}${english.slice(1)}. See "nsi --help".`,
  };
}
