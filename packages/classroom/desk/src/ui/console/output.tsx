import type { Failure, Need } from '@nsi/sandbox';
import Anser from 'anser';
import type { ComponentChild, VNode } from 'preact';
import { Button } from '../button';
import { t } from '../language';
import type { Entry } from './transcript';

export interface Actions {
  readonly onLocate: (place: { readonly file: string; readonly line: number }) => void;
  readonly onDownload: () => void;
}

const WINDOWS = /tkinter|^(ttk|pygame|pgz|pyglet|pyxel|arcade|p5|matplotlib|pylab|PyQt|kivy)/i;
/** A code that changes nothing, after which a text keeps the colours of the one before. */
const GO_ON = '\x1b[10m';

export function Output({ entries, ...actions }: { entries: readonly Entry[] } & Actions): VNode {
  const colours = new Anser();
  const shown = entries.map((entry) => {
    if (entry.kind === 'failure') return <Failed {...entry.failure} {...actions} />;
    if (entry.kind !== 'printed') return <span class={entry.kind}>{entry.text}</span>;
    return (
      <span>{colours.ansiToJson(GO_ON + entry.text, { remove_empty: true }).map(painted)}</span>
    );
  });
  return <div>{shown}</div>;
}

function painted({ content, fg, bg, decorations }: Anser.AnserJsonEntry): ComponentChild {
  if (!fg && !bg && decorations.length === 0) return content;
  const style = {
    // On the console's own night, a dark colour is made light enough to be read.
    color: fg && (bg ? `rgb(${fg})` : `oklch(from rgb(${fg}) calc(0.5 + 0.45 * l) c h)`),
    background: bg && `rgb(${bg})`,
    fontWeight: decorations.includes('bold') ? 'bold' : null,
    textDecoration: decorations.includes('underline') ? 'underline' : null,
  };
  return <span style={style}>{content}</span>;
}

function Failed({ frames, message, need, onLocate, onDownload }: Failure & Actions): VNode {
  return (
    <div class="failure">
      {frames.map(({ file, line, name }) => (
        <div>
          <button type="button" class="link" onClick={() => onLocate({ file, line })}>
            {t(`${file}, ligne ${line}`, `${file}, line ${line}`)}
          </button>
          {name !== '<module>' && t(`, dans ${name}`, `, in ${name}`)}
        </div>
      ))}
      {message}
      {need && (
        <div class="notice stack">
          {reasonOf(need)}{' '}
          {t(
            'Vous pouvez le lancer avec le Python de votre ordinateur, ou essayer ses fonctions ci-dessous.',
            'You can run it with your computer’s own Python, or try its functions below.',
          )}
          <Button icon="download" look="small" onClick={onDownload}>
            {t('Télécharger ses fichiers', 'Download its files')}
          </Button>
        </div>
      )}
    </div>
  );
}

function reasonOf(need: Need): string {
  switch (need.kind) {
    case 'module':
      return WINDOWS.test(need.name)
        ? t(
            `Ce programme ouvre une fenêtre avec ${need.name}, ce que cette page ne peut pas faire.`,
            `This program opens a window with ${need.name}, which this page cannot do.`,
          )
        : t(
            `Ce programme importe ${need.name}, qui n’est ni l’un de ses fichiers, ni une bibliothèque de cette page.`,
            `This program imports ${need.name}, which is neither one of its files nor a library of this page.`,
          );
    case 'events':
      return t(
        'Ce programme attend des touches, des clics ou un minuteur dans la fenêtre de la tortue, que cette page n’a pas.',
        'This program waits for keys, clicks or a timer in the turtle’s window, which this page does not have.',
      );
    case 'room':
      return t(
        'Ce programme fait un dessin trop grand pour cette page.',
        'This program makes a drawing that is too large for this page.',
      );
    case 'browser':
      return t(
        'Ce programme appelle input(), ce qui demande ici Chrome ou Edge 137, Firefox 153, Safari 27, ou plus récent.',
        'This program calls input(), which here needs Chrome or Edge 137, Firefox 153, Safari 27, or later.',
      );
  }
}
