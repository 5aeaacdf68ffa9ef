import { ANNEX } from '../page';
import { packedFiles, unpack } from '../ui/packed';
import type * as annex from './annex';

type Annex = typeof annex;

let loading: Promise<Annex> | undefined;

export const loadAnnex = (): Promise<Annex> => (loading ??= load());

async function load(): Promise<Annex> {
  const code = await unpack((await packedFiles(ANNEX))[ANNEX]).arrayBuffer();
  const address = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  return (await import(address)) as Annex;
}
