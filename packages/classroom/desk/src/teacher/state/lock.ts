// When the passphrase is asked for, and what it opens. Each teacher's opens a vault of her own.
import { batch, computed, effect, signal } from '@preact/signals';
import { t } from '../../ui/language';
import { hasVaults, vaultOf } from '../../ui/vault';
import { attempt, tell } from './messages';
import { announce, isRefused, namesIn, unstored, vault, type Binder, type Flat } from './shelf';
import { moveInto, openInTab, unencryptedClasses } from './unencrypted';

const DATABASE = 'nsi-desk-vaults';
export const MIN_LENGTH = 10;

export const asking = signal<'open' | 'choose' | 'change' | undefined>(undefined);
/** Whether anybody has chosen a passphrase in this browser. */
export const isInUse = signal(false);
/** The names of the classes that the earlier version left in clear. */
export const unencrypted = signal<readonly string[]>([]);

const locks = new BroadcastChannel('nsi-desk-lock');
let hasDeclined = false;

/** Whether it holds a real pupil, or a solution of hers. */
function isPrivate(one: Binder): boolean {
  const isReal = (name: string): boolean => !one.madeUp?.includes(name);
  return Boolean(one.draft ?? one.book?.exercise.source) || namesIn(one).some(isReal);
}

export const isSample = (one: Binder): boolean => one.madeUp !== undefined && !isPrivate(one);

/** What closing the tab would lose. */
export const atRisk = computed(() => unstored.value.filter((one) => !isSample(one)));

/** Gives whether this browser can keep anything. A plain `http:` page has no cipher. */
async function canKeep(): Promise<boolean> {
  try {
    if (!isSecureContext) throw new Error('No WebCrypto.');
    isInUse.value = await hasVaults(DATABASE);
    return true;
  } catch {
    isRefused.value = true;
    return false;
  }
}

/**
 * Asks for the passphrase if it has not been given, and resolves once she has answered or not.
 * If she declines what `isLast`, her work will not ask again.
 */
export async function askToOpen({ onlyIfInUse = false, isLast = false } = {}): Promise<void> {
  if (vault.peek() || !(await canKeep())) return;
  if (vault.peek() || (onlyIfInUse && !isInUse.value && unencrypted.value.length === 0)) return;
  asking.value ??= isInUse.value ? 'open' : 'choose';
  await new Promise<void>((resolve) => {
    const stop = effect(() => {
      if (asking.value) return;
      stop();
      resolve();
    });
  });
  hasDeclined ||= isLast && !vault.value;
}

export function stopAsking(): void {
  hasDeclined ||= !vault.value && atRisk.value.some(isPrivate);
  asking.value = undefined;
}

export function askAsNeeded(): void {
  locks.onmessage = () => vault.value && location.reload();
  void unencryptedClasses()
    .then((names) => (unencrypted.value = names), console.warn)
    .then(() => askToOpen({ onlyIfInUse: true }));
  const isNeeded = computed(() => !vault.value && atRisk.value.some(isPrivate));
  effect(() => {
    if (isNeeded.value && !hasDeclined) void askToOpen();
  });
}

export async function open(passphrase: string): Promise<void> {
  const hers = await vaultOf<Flat>(DATABASE, passphrase);
  if (!(await hers.exists())) {
    throw new Error(t('Cette phrase n’ouvre rien ici.', 'This passphrase opens nothing here.'));
  }
  vault.value = hers;
}

/** Starts a vault, or moves the open one. */
export async function choose(passphrase: string): Promise<void> {
  const [former, hers] = [vault.value, await vaultOf<Flat>(DATABASE, passphrase)];
  if (await hers.exists()) {
    throw new Error(
      t(
        'Cette phrase sert déjà : choisissez-en une autre.',
        'This passphrase is in use: choose another.',
      ),
    );
  }
  await (former ? former.moveTo(passphrase) : hers.create());
  batch(() => {
    vault.value = hers;
    isInUse.value = true;
    announce();
  });
  if (former) tell(t('La phrase secrète est changée.', 'The passphrase is changed.'));
}

export function takeUnencrypted(): Promise<void> {
  return attempt(async () => {
    const hers = vault.value;
    if (!hers && !isRefused.value) return askToOpen();
    await (hers ? moveInto(hers) : openInTab());
    unencrypted.value = [];
    if (hers)
      tell(
        t('Vos classes sont reprises, et chiffrées.', 'Your classes are taken in, and encrypted.'),
      );
  });
}

/** Shuts every tab's vault. Only a new page is sure to have forgotten everything. */
export function lock(): void {
  locks.postMessage(null);
  location.reload();
}
