import type { VNode } from 'preact';
import { now } from '../shared/demo';
import { locale } from '../shared/language';
import { Button } from '../shared/parts';
import type { Host } from './host';

function pickFile(host: Host): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  input.onchange = () => {
    if (input.files?.length)
      host.element.open(input.files[0]).catch((error: unknown) => host.report(error));
  };
  host.element.pause();
  input.click();
}

/** The file is named after all that was chosen, so that it can be made again. */
function saveImage({ subject, options }: Host, solution: boolean): void {
  const palette = { locale, style: (_: unknown, text: string) => text };
  const svg = subject.generator?.draw(options, palette, { solution, now: now() }).toSvg() ?? '';
  const { seed, ...others } = options as { seed?: string | number };
  const chosen = Object.entries(others).map(([name, value]) => `${name}_${JSON.stringify(value)}`);
  const name = [subject.id, seed ?? [], chosen, solution ? 'solution' : []].flat().join('-');
  const href = URL.createObjectURL(new Blob([svg]));
  const download = `${name.replace(/[^\p{L}\d_-]/gu, '')}.svg`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function FileButtons({ host }: { host: Host }): VNode | null {
  const extras = host.subject.generator?.extras;
  if (extras?.includes('watch')) return null;
  const image = { fr: "Enregistrer l'image", en: 'Save the image' };
  const answer = { fr: 'Enregistrer le corrigé', en: 'Save the answer' };
  const previous = { fr: 'Partie précédente', en: 'Previous game' };
  return extras ? (
    <>
      <Button icon="save" label={image} look="wide" click={() => saveImage(host, false)} />
      {extras.includes('solution') && (
        <Button icon="save" label={answer} look="wide" click={() => saveImage(host, true)} />
      )}
    </>
  ) : (
    <>
      <Button
        icon="save"
        label={{ fr: 'Enregistrer', en: 'Save' }}
        click={() => host.element.download()}
      />
      <Button icon="open" label={{ fr: 'Ouvrir', en: 'Open' }} click={() => pickFile(host)} />
      {host.shelf.length > 0 && (
        <Button icon="undo" label={previous} look="wide" click={() => host.takeBack()} />
      )}
    </>
  );
}
