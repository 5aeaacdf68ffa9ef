// Which of her files is the solution, the subject, the tests or the data.
import type { PythonSource } from '@nsi/grader';
import type { VNode } from 'preact';
import { t } from '../../ui/language';
import { isProgram, roleOf, withRole, type Role } from '../state/roles';

interface Props {
  readonly source: PythonSource;
  readonly onChange: (source: PythonSource) => void;
}

export function Roles({ source, onChange }: Props): VNode | null {
  const paths = Object.keys({ ...source.files, ...source.data });
  if (paths.length === 1) return null;
  const labels: Record<Role, string> = {
    solution: t('corrigé', 'solution'),
    subject: t('sujet', 'subject'),
    tests: t('tests cachés', 'hidden checks'),
    module: t('module', 'module'),
  };
  return (
    <div class="row" role="group" aria-label={t('Vos fichiers', 'Your files')}>
      {paths.map((path) => (
        <span class="row" key={path}>
          <code>{path}</code>
          {isProgram(path) ? (
            <select
              aria-label={t(`Rôle de ${path}`, `Role of ${path}`)}
              value={roleOf(source, path)}
              onChange={({ currentTarget }) =>
                onChange(withRole(source, path, currentTarget.value as Role))
              }
            >
              {Object.entries(labels).map(([role, label]) => (
                <option
                  key={role}
                  value={role}
                  disabled={!withRole(source, path, role as Role).main}
                >
                  {label}
                </option>
              ))}
            </select>
          ) : (
            <small class="quiet">{t('données', 'data')}</small>
          )}
        </span>
      ))}
    </div>
  );
}
