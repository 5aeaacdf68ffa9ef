import { count, t } from '../ui/language';

export const countPupils = (size: number): string =>
  count(size, t('élève', 'pupil'), t('élèves', 'pupils'));

export const countCopies = (size: number): string =>
  count(size, t('copie', 'copy'), t('copies', 'copies'));
