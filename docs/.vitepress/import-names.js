import { Converter } from 'typedoc';

/** A TypeDoc plugin: lists `connect4/src/bots` as it is imported, `@nsi/connect4/bots`. */
export function load({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const entry of project.children) entry.name = `@nsi/${entry.name.replace('/src', '')}`;
  });
}
