import {
  acceptAll,
  bookFiles,
  formatReport,
  OUTPUT_FORMATS,
  REPORT_FORMATS,
  type BookReport,
  type BookRow,
} from '@nsi/grader';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button';
import { download, downloadZip } from '../../ui/files';
import { t } from '../../ui/language';
import { Outlet } from '../parts/outlet';
import { changeBook, type Opened } from '../state/binder';
import { attempt } from '../state/messages';
import { printClass, saveBook, stem } from '../state/outputs';
import { addressOf } from '../state/route';
import { Moodle } from './export-moodle';
import { Pronote } from './export-pronote';

const MAX_NAMES = 8;

export function ExportScreen({ book, report }: Opened): VNode {
  const [hasCode, setCode] = useState(false);
  const blank = report.copies.filter(({ mark, state }) => mark === null && state !== 'absent');
  const doubted = report.copies.filter(({ mark, review }) => mark !== null && review);
  const savePages = (): Promise<void> => downloadZip(`${stem()}-pages.zip`, bookFiles(book));
  return (
    <main class="screen stack scroll">
      <h2 class="title">{t('Exporter les notes', 'Export the marks')}</h2>
      <Warning
        label={t('Notes encore à donner, laissées vides :', 'Marks still to give, left blank:')}
        rows={blank}
      />
      <Warning
        label={t(
          'Notes provisoires, laissées vides dans Moodle et Pronote tant que vous n’avez pas vu la copie :',
          'Provisional marks, left blank in Moodle and Pronote until you have seen the copy:',
        )}
        rows={doubted}
      >
        <Button look="small" onClick={() => changeBook(acceptAll)}>
          {t('Accepter ces notes', 'Accept these marks')}
        </Button>
      </Warning>
      {report.problems.length > 0 && (
        <p class="notice">
          {report.problems[0].message}{' '}
          <a href={addressOf('pupils')}>
            {t('Noms à vérifier', 'Names to settle')} ({report.problems.length})
          </a>
        </p>
      )}
      <div class="outlets">
        <Moodle report={report} />
        <Pronote report={report} />
        <Outlet
          icon="table"
          title={t('Tableur', 'Spreadsheet')}
          text={t(
            'Les notes et le détail des points, pour Excel ou LibreOffice.',
            'The marks and the detail of the points, for Excel or LibreOffice.',
          )}
        >
          <Downloads report={report} />
        </Outlet>
        <Outlet
          icon="people"
          title={t('Retours aux élèves', 'Feedback for pupils')}
          text={t(
            'Une page par élève : sa note, ses erreurs, votre commentaire. Le zip contient aussi le bilan de la classe, qui est pour vous seul.',
            'A page for each pupil: her mark, her mistakes, your comment. The zip also holds the class’s summary, which is for you alone.',
          )}
        >
          <Button
            icon="download"
            onClick={() => attempt(savePages, t('Préparation…', 'Preparing…'))}
          >
            {t('Télécharger les pages', 'Download the pages')}
          </Button>
        </Outlet>
        <Outlet
          icon="print"
          title={t('Impression', 'Print')}
          text={t(
            'Toute la classe en une fois, chaque élève sur une nouvelle feuille.',
            'The whole class at once, each pupil on a new sheet.',
          )}
        >
          <Button icon="print" onClick={() => attempt(() => printClass(book, hasCode))}>
            {t('Imprimer la classe', 'Print the class')}
          </Button>
          <label>
            <input type="checkbox" checked={hasCode} onChange={() => setCode(!hasCode)} />{' '}
            {t('avec le code', 'with the code')}
          </label>
        </Outlet>
        <Outlet
          icon="book"
          title={t('Carnet', 'Book')}
          text={t(
            'Les copies, les notes et vos décisions en un fichier, à garder ou à rouvrir sur un autre ordinateur. La commande nsi book l’ouvre aussi.',
            'The copies, the marks and your decisions in one file, to keep or to open on another computer. The command nsi book opens it too.',
          )}
        >
          <Button icon="download" onClick={() => attempt(() => saveBook(book))}>
            {t('Enregistrer le carnet', 'Save the book')}
          </Button>
        </Outlet>
      </div>
    </main>
  );
}

function Warning({
  label,
  rows,
  children,
}: {
  label: string;
  rows: BookRow[];
  children?: VNode;
}): VNode | null {
  if (rows.length === 0) return null;
  return (
    <p class="notice row">
      {label}
      {rows.slice(0, MAX_NAMES).map((row) => (
        <a key={row.id} href={addressOf('review', row.id)}>
          {row.label}
        </a>
      ))}
      {rows.length > MAX_NAMES && `… (${rows.length})`}
      {children}
    </p>
  );
}

/** Each format that is a file. The first is the one that most teachers want. */
function Downloads({ report }: { readonly report: BookReport }): VNode {
  const buttons = REPORT_FORMATS.flatMap((format) => {
    const { file } = OUTPUT_FORMATS[format];
    return file ? { ...file, format } : [];
  }).map(({ name, label, format }, at) => (
    <Button
      key={format}
      {...(at === 0 ? { icon: 'download' } : { look: 'small plain' })}
      onClick={() => download(`${stem()}-${name}`, formatReport(report, format))}
    >
      {at === 0 ? t(`Télécharger le ${label}`, `Download the ${label}`) : label}
    </Button>
  ));
  return <>{buttons}</>;
}
