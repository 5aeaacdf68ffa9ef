import type { VNode } from 'preact';
import type { Words } from './words';

const ICONS = {
  first: 'M5 5h3v14H5zM20 5v14L9 12z',
  back: 'M16 4l2 2-6 6 6 6-2 2-8-8z',
  play: 'M7 4v16l13-8z',
  next: 'M8 4L6 6l6 6-6 6 2 2 8-8z',
  last: 'M16 5h3v14h-3zM4 5v14l11-7z',
};

/** The empty replay, which screen/main.tsx fills in. */
export function Player({ words }: { readonly words: Words }): VNode {
  const controls = Object.entries(ICONS).map(([name, path]) => {
    const label = words.controls[name as keyof typeof ICONS];
    return (
      <button id={name} aria-label={label} title={label}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={path} />
        </svg>
      </button>
    );
  });
  return (
    <dialog aria-labelledby="players">
      <div id="stage" />
      <div class="side">
        <nav>
          <span id="games" />
          <button id="close">{words.close}</button>
        </nav>
        <h2 id="players" />
        <div class="story" aria-live="polite">
          <p id="caption" />
          <p id="ending" class="fault" />
        </div>
        <button id="losing">{words.toLosing}</button>
        <label>
          {words.move} <output id="count" />
          <input id="move" type="range" min="0" />
        </label>
        <div class="controls">{controls}</div>
      </div>
    </dialog>
  );
}
