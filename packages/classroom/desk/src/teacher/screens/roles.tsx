// Which of her files is the solution, the subject, the tests or the data.
import type { PythonSource } from '@nsi/grader';
import type { VNode } from 'preact';
import { t } from '../../ui/language';
import { NumberField } from '../parts/fields';
import { isProgram, roleOf, withRole, type Role } from '../state/roles';

const MAX_EXAMPLES = 100;

interface Props {
  readonly source: PythonSource;
  readonly onChange: (source: PythonSource) => void;
}

export function Roles({ source, onChange }: Props): VNode {
  const paths = Object.keys({ ...source.files, ...source.data });
  const examples = t('assert rendus publics, par tâche', 'asserts made public, for each task');
  const labels: Record<Role, string> = {
    solution: t('corrigé', 'solution'),
    subject: t('sujet', 'subject'),
    tests: t('tests cachés', 'hidden checks'),
    module: t('module', 'module'),
  };
  return (
    <div class="row" role="group" aria-label={t('Vos fichiers', 'Your files')}>
      {paths.length > 1 &&
        paths.map((path) => (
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
      <span class="row">
        <NumberField
          label={examples}
          value={source.examples ?? 0}
          max={MAX_EXAMPLES}
          onCommit={(value) => onChange({ ...source, examples: Math.floor(value ?? 0) })}
        />
        <small class="quiet">{examples}</small>
      </span>
    </div>
  );
}
