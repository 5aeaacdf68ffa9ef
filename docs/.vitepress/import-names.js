import { Converter } from 'typedoc';

/** A TypeDoc plugin: lists `games/connect4/src/bots` as it is imported, `@nsi/connect4/bots`. */
export function load({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const entry of project.children) {
      entry.name = entry.name.replace(/^\w+/, '@nsi').replace('/src', '');
    }
  });
}
