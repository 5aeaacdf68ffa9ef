import type { VNode } from 'preact';
import { Button } from '../../ui/button';
import { locale } from '../../ui/language';

const KEY = 'nsi-desk-language';

/** Her last choice, else the browser's language, else French. */
export function restoreLanguage(): void {
  const wishes = [withStorage((storage) => storage.getItem(KEY)) ?? '', ...navigator.languages];
  locale.value = /^en/i.test(wishes.find((wish) => /^(fr|en)/i.test(wish)) ?? '') ? 'en' : 'fr';
}

export function LanguageSwitch(): VNode {
  const other = locale.value === 'fr' ? 'en' : 'fr';
  const choose = (): void => {
    locale.value = other;
    withStorage((storage) => storage.setItem(KEY, other));
  };
  return (
    <Button look="small plain" onClick={choose}>
      <span lang={other}>{other === 'en' ? 'English' : 'Français'}</span>
    </Button>
  );
}

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
