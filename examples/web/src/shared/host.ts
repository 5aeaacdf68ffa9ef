import { Match, type Engine, type OptionsOf, type OptionTable } from '@nsi/core';
import type { Seed } from '@nsi/rng';
import { isReturnTo, readAddress, type Address } from './address';
import { button } from './button';
import type { Demo } from './catalogue';
import { download, filePicker, readText } from './files';
import { createInspector } from './inspector';
import { recall, remember } from './memory';
import { clearProblem, report, showPage, type Page } from './page';
import { createSettings, type Panel } from './settings';
import { createShelf, type Game } from './shelf';
import { muteButton } from './sound';

/** What every game's page has: a match, its address, and its saves. */
export interface Host<E extends Engine> {
  readonly match: Match<E>;
  readonly seed: Seed;
  readonly newGame: () => void;
  /** Tells the frame that the match has moved on. */
  readonly follow: () => void;
  /** Keeps the match in the tab's storage. */
  readonly store: () => void;
  open(page: Page): void;
}

interface Wiring<E extends Engine> extends Panel<OptionsOf<E>> {
  /** Called when the match is replaced, or when a menu of the page's own changes. */
  readonly refresh: () => void;
  /** The page's own choices for a game that comes from a file, or null to leave it unopened. */
  readonly welcome?: (match: Match<E>) => Promise<Address | null>;
}

export function createHost<E extends Engine>(engine: E, wiring: Wiring<E>): Host<E> {
  let match: Match<E>;
  /** The address of `match`, once there is one. */
  let address: Address | undefined;
  const inspector = createInspector(() => match);
  const shelf = createShelf(resume);
  const settings = createSettings({
    ...wiring,
    table: engine.options as OptionTable<OptionsOf<E>>,
    another: { fr: 'Nouvelle partie', en: 'New game' },
    start: (options) => adopt(new Match(engine, options)),
    adjust: wiring.refresh,
  });

  function adopt(next: Match<E>): void {
    if (address) shelf.put({ address, save: match.save() });
    match = next;
    wiring.refresh();
  }

  function resume(game: Game): boolean {
    return settings.go(game.address, () => adopt(Match.load(engine, game.save)));
  }

  function follow(): void {
    document.body.classList.toggle('over', match.outcome !== null);
    inspector.update();
  }

  function store(): void {
    address = settings.address;
    remember(location.pathname, { address, save: match.save() } satisfies Game);
  }

  async function load(file: File): Promise<void> {
    const loaded = Match.load(engine, await readText(file));
    const choices = wiring.welcome ? await wiring.welcome(loaded) : {};
    if (!choices) return;
    clearProblem();
    settings.go({ ...settings.addressOf(loaded.options), ...choices }, () => adopt(loaded));
    scrollTo(0, 0);
  }

  function save(): void {
    download(`${engine.id}.save.json`, `${JSON.stringify(match.save())}\n`);
  }

  /** A game outlives a reload, a change of language, the gallery and a mistyped address. */
  function arrive(): void {
    const kept = recall(location.pathname) as Game | null;
    if (kept && isReturnTo(kept.address) && resume(kept)) return;
    if (settings.go(readAddress())) {
      if (kept) shelf.put(kept);
    } else if (!kept || !resume(kept)) settings.go({});
  }

  function open(page: Page): void {
    const picker = filePicker((file) => void load(file).catch(report));
    const buttons = [
      button('save', { fr: 'Enregistrer', en: 'Save' }, save),
      button('open', { fr: 'Ouvrir', en: 'Open' }, () => picker.click()),
      shelf.element,
    ];
    showPage(engine as E & Demo, page, {
      settings: [...settings.fields, ...buttons, picker],
      tools: [muteButton()],
      footer: inspector.element,
    });
    arrive();
    addEventListener('pagehide', store);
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
    store,
    open,
  };
}
