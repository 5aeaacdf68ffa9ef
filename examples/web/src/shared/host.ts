import { Match, type Engine, type OptionsOf, type OptionTable, type Save } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { button } from './button';
import type { DemoId } from './catalogue';
import { download, filePicker, readText } from './files';
import { createInspector } from './inspector';
import type { Menu } from './menu';
import { clearProblem, report, showPage, type Page } from './page';
import { createSettings } from './settings';
import { muteButton } from './sound';

/** What every game's page has: a match, its address, and its saves. */
export interface Host<E extends Engine> {
  readonly match: Match<E>;
  readonly seed: Seed;
  readonly newGame: () => void;
  /** Tells the frame that the match has moved on. */
  readonly follow: () => void;
  open(page: Page): void;
}

/** `refresh` is called when the match is replaced, or when a menu of the page's own changes. */
export function createHost<E extends Engine>(
  engine: E,
  { menus, hasSeed }: { readonly menus: readonly Menu[]; readonly hasSeed?: boolean },
  refresh: () => void,
): Host<E> {
  let match: Match<E>;
  const inspector = createInspector(() => match);
  const settings = createSettings({
    table: engine.options as OptionTable<OptionsOf<E>>,
    menus,
    hasSeed,
    start: (options) => adopt(new Match(engine, options)),
    adjust: refresh,
  });

  function adopt(next: Match<E>): void {
    match = next;
    refresh();
  }

  function follow(): void {
    document.body.classList.toggle('over', match.outcome !== null);
    inspector.update();
  }

  async function load(file: File): Promise<void> {
    const loaded = Match.load(engine, await readText(file));
    clearProblem();
    settings.go(settings.addressOf(loaded.options), () => adopt(loaded));
    scrollTo(0, 0);
  }

  function save(): void {
    download(`${engine.id}.save.json`, `${JSON.stringify(match.save())}\n`);
  }

  function open(page: Page): void {
    const picker = filePicker((file) => void load(file).catch(report));
    const buttons = [
      button('dice', { fr: 'Nouvelle partie', en: 'New game' }, settings.shuffle, 'primary'),
      button('save', { fr: 'Enregistrer', en: 'Save' }, save),
      button('open', { fr: 'Ouvrir', en: 'Open' }, () => picker.click()),
    ];
    showPage(engine.id as DemoId, page, {
      settings: [...settings.fields, ...buttons, picker],
      tools: [muteButton()],
      footer: inspector.element,
    });
    settings.open({
      keep: () => match.save(),
      restore: (kept) => adopt(Match.load(engine, kept as Save)),
    });
  }

  return {
    get match() {
      return match;
    },
    get seed() {
      return settings.seed;
    },
    newGame: settings.shuffle,
    follow,
    open,
  };
}
