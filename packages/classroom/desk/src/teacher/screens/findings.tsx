import type { Check } from '@nsi/grader';
import { Sign } from '@nsi/pages';
import type { VNode } from 'preact';
import { locale, t } from '../../ui/language';

interface Props {
  /** A text if the solution could not be read, and nothing while it is being checked. */
  readonly found: Check[] | string | undefined;
  readonly onLine?: (line: number) => void;
}

/** What the check found of her solution, the faults first. */
export function Findings({ found, onLine }: Props): VNode {
  if (found === undefined) return <p class="busy">{t('Vérification en cours…', 'Checking…')}</p>;
  const linked = (text: string): (string | VNode)[] =>
    text.split(/(\b(?:ligne|line)\s\d+)/).map((part, at) =>
      at % 2 === 1 && onLine ? (
        <button type="button" class="link" onClick={() => onLine(Number(part.replace(/\D/g, '')))}>
          {part}
        </button>
      ) : (
        part
      ),
    );
  const notice = (look: string) => (text: string) => {
    const Block = text.includes('\n') ? 'pre' : 'p';
    return (
      <Block key={text} class={`notice ${look}`}>
        {linked(text)}
      </Block>
    );
  };
  const advice = (
    <small class="quiet">
      {t(
        'Votre corrigé importe un module à vous, ou lit un fichier ? Déposez-le ici : le bureau ne voit que ce que vous lui donnez.',
        'Does your solution import a module of yours, or read a file? Drop it here: the desk sees only what you give it.',
      )}
    </small>
  );
  if (typeof found === 'string')
    return (
      <>
        {notice('bad')(found)}
        {advice}
      </>
    );
  const failed = found.filter(({ problems }) => problems.length > 0);
  const passed = found.filter((check) => !failed.includes(check));
  const weak = found.filter(({ isWeak }) => isWeak).map(({ name }) => name.split(' ')[0]);
  return (
    <>
      {notice(failed.length > 0 ? 'bad' : weak.length > 0 ? '' : 'good')(
        t(
          `Vérifications réussies : ${passed.length} sur ${found.length}.`,
          `Checks passed: ${passed.length} of ${found.length}.`,
        ),
      )}
      {weak.length > 0 &&
        notice('bad')(
          t(
            `Une réponse toujours identique suffit pour réussir : ${weak.join(', ')}.`,
            `An answer that is always the same is enough to pass: ${weak.join(', ')}.`,
          ),
        )}
      {failed.length > 0 && advice}
      {[...failed, ...passed].map(({ name, problems, notes }) => {
        const [title, ...details] = name.split('\n');
        return (
          <div key={name} class="finding">
            <Sign locale={locale.value} status={problems.length > 0 ? 'failed' : 'passed'} />
            <div class="stack">
              <strong>{title}</strong>
              {details.length > 0 && <small class="prose quiet">{details.join('\n')}</small>}
              {problems.map(notice('bad'))}
              {notes.map(notice(''))}
            </div>
          </div>
        );
      })}
    </>
  );
}
