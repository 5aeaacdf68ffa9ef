// What a page's script gets when it imports jschardet, which is then started at its first use.
import type * as detector from '../detector';

type Chardet = typeof detector.chardet;

declare const nsiDetector: () => typeof detector;

let started: Chardet | undefined;

export const chardet: Pick<Chardet, 'detect'> = {
  detect: (...given) => (started ??= nsiDetector().chardet).detect(...given),
};

/** For the pupil's page that the desk writes, so that the desk need not hold it twice. */
export const detectorScript = (): string => `${nsiDetector.toString()}\n`;
