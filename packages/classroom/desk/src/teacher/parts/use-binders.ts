import { allBinders, edition, vault, type Binder } from '../state/shelf';
import { useResult } from './fields';

/** All that is kept for her, read again whenever it may have changed. */
export function useBinders(): Binder[] | undefined {
  return useResult(allBinders, [edition.value, vault.value]).value;
}
