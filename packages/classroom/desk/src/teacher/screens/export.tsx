import {
  acceptAll,
  bookFiles,
  formatReport,
  OUTPUT_FORMATS,
  parseWorksheet,
  pronoteLines,
  REPORT_FORMATS,
  worksheetNotes,
  type BookReport,
  type BookRow,
} from '@nsi/grader';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, Icon, type IconName } from '../../ui/button';
import { chooseFiles, download, downloadZip } from '../../ui/files';
import { count, say, t } from '../../ui/language';
import { binder, changeBook, type Opened } from '../state/binder';
import { take, takeWorksheet } from '../state/intake';
import { attempt, tell } from '../state/messages';
import { printClass, saveBook, stem } from '../state/outputs';
import { addressOf } from '../state/route';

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
          title={t('Pages des élèves', 'Pupils’ pages')}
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

interface OutletProps {
  readonly icon: IconName;
  readonly title: string;
  readonly text: string;
  readonly notes?: ComponentChildren;
  readonly children: ComponentChildren;
}

function Outlet({ icon, title, text, notes, children }: OutletProps): VNode {
  return (
    <section class="card stack">
      <h3 class="row">
        <Icon name={icon} />
        {title}
      </h3>
      <p class="quiet prose">{text}</p>
      {notes}
      <div class="row">{children}</div>
    </section>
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

function Moodle({ report }: { readonly report: BookReport }): VNode {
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
  const size = count(filled.filled.length, t('copie', 'copy'), t('copies', 'copies'));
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

function Pronote({ report }: { readonly report: BookReport }): VNode {
  const [isRefused, setRefused] = useState(false);
  const column = formatReport(report, 'pronote');
  const rows = pronoteLines(report);
  const lines = count(rows.length, t('ligne', 'line'), t('lignes', 'lines'));
  const order = report.copies.some(({ listed }) => listed)
    ? t('dans l’ordre de votre liste', 'in the order of your list')
    : t(
        'par nom de famille. Chargez la liste dans « Élèves » pour être sûr de l’ordre et des absents',
        'by surname. Load the list under "Pupils" to be sure of the order and of absentees',
      );
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(column);
      tell(
        t(
          'La colonne est copiée : collez-la dans Pronote.',
          'The column is copied: paste it in Pronote.',
        ),
      );
    } catch {
      setRefused(true);
    }
  };
  const byHand = t(
    'Le presse-papiers est refusé : copiez cette colonne avec Ctrl+C.',
    'The clipboard is refused: copy this column with Ctrl+C.',
  );
  return (
    <Outlet
      icon="copy"
      title="Pronote"
      text={t(
        `Une colonne de ${lines} à coller, ${order}.`,
        `One column of ${lines} to paste, ${order}.`,
      )}
      notes={
        <>
          <ol
            class="column scroll"
            tabIndex={0}
            aria-label={t('La colonne et ses noms', 'The column and its names')}
          >
            {rows.map(({ label, cell }) => (
              <li key={label}>
                <b>{cell}</b> {label}
              </li>
            ))}
          </ol>
          {isRefused && (
            <label class="stack notice">
              {byHand}
              <textarea
                readOnly
                rows={3}
                value={column}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </label>
          )}
        </>
      }
    >
      <Button icon="copy" onClick={copy}>
        {t('Copier la colonne', 'Copy the column')}
      </Button>
    </Outlet>
  );
}
