import { parseWorksheet, worksheetNotes, type BookReport } from '@nsi/grader';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../ui/button';
import { chooseFiles, download } from '../../ui/files';
import { say, t } from '../../ui/language';
import { countPupils } from '../counts';
import { Outlet } from '../parts/outlet';
import { binder } from '../state/binder';
import { take, takeWorksheet } from '../state/intake';

export function Moodle({ report }: { readonly report: BookReport }): VNode {
  const worksheet = binder.value?.worksheet;
  const filled = useMemo(
    () => worksheet && parseWorksheet(worksheet.bytes).fill(report),
    [worksheet, report],
  );
  const choose = (): Promise<void> => take(chooseFiles({ accept: '.csv' }), takeWorksheet);
  if (!worksheet || !filled) {
    return (
      <Outlet
        icon="upload"
        title="Moodle"
        text={t(
          'Dans le devoir Moodle, choisissez « Télécharger la feuille d’évaluation » (à activer dans ses types de feedback). Donnez-la ici : elle revient avec les notes et les commentaires.',
          'In the Moodle assignment, choose "Download grading worksheet" (turn it on in its feedback types). Give it here: it comes back with the marks and the feedback.',
        )}
      >
        <Button icon="add" look="primary" onClick={choose}>
          {t('Choisir la feuille d’évaluation', 'Choose the worksheet')}
        </Button>
      </Outlet>
    );
  }
  const { name } = worksheet;
  const size = countPupils(filled.filled.length);
  return (
    <Outlet
      icon="upload"
      title="Moodle"
      text={t(
        `La feuille « ${name} » est remplie pour ${size}. Téléchargez-la, puis déposez-la dans le devoir Moodle.`,
        `The worksheet "${name}" is filled in for ${size}. Download it, then upload it to the Moodle assignment.`,
      )}
      notes={worksheetNotes(filled).map((note) => (
        <small key={note.en} class="notice">
          {say(note)}
        </small>
      ))}
    >
      <Button
        icon="download"
        look="primary"
        onClick={() => download(`${name.replace(/\.\w+$/, '')}-notes.csv`, filled.bytes)}
      >
        {t('Télécharger la feuille remplie', 'Download the filled worksheet')}
      </Button>
      <Button look="small plain" onClick={choose}>
        {t('Changer', 'Change')}
      </Button>
    </Outlet>
  );
}
