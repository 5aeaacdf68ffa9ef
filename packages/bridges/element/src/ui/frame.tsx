// All that the element shows.
import type { Control, Locale, Text } from '@nsi/core';
import type { ComponentChild } from 'preact';
import type { Button, Field, Screen } from '../modes/mode';
import { KEY_NAMES, WORDS } from '../words';
import { Drawing } from './drawing';
import { ICONS, SYMBOLS, type Icon } from './icons';
import style from './style?style';

export interface Question {
  readonly text: Text;
  readonly answers: readonly Button[];
}

export interface FrameProps {
  readonly locale: Locale;
  readonly title: string;
  readonly screen?: Screen;
  readonly isBare: boolean;
  readonly narrow: boolean;
  /** After the screen's own buttons. */
  readonly tools: readonly Button[];
  readonly question?: Question;
  readonly problem?: Text;
  readonly attempt: (task: () => void) => boolean;
  readonly hold: (key: string) => (() => void) | undefined;
}

type With<Props> = Props & Pick<FrameProps, 'locale' | 'attempt' | 'hold'>;

function Sign({ icon }: { readonly icon: Icon }): ComponentChild {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  );
}

/** Unlike `disabled`, `aria-disabled` keeps the keyboard's focus where it is. */
function Press({ icon, label, press, look, locale, attempt }: With<Button>): ComponentChild {
  return (
    <button
      type="button"
      part="button"
      class={look}
      title={label[locale]}
      aria-disabled={!press}
      onClick={() => press && attempt(press)}
    >
      <Sign icon={icon} />
      <span>{label[locale]}</span>
    </button>
  );
}

function PadKey({ control, locale, hold }: With<{ readonly control: Control }>): ComponentChild {
  const icon = SYMBOLS[control.symbol ?? ''];
  function press(event: PointerEvent): void {
    const target = event.currentTarget as Element;
    event.preventDefault();
    target.setPointerCapture(event.pointerId);
    const release = hold(control.key);
    target.addEventListener('lostpointercapture', () => release?.(), { once: true });
  }
  return (
    <button
      type="button"
      part="button"
      tabIndex={-1}
      aria-label={control.label[locale]}
      onPointerDown={press}
      onContextMenu={(event) => event.preventDefault()}
    >
      {icon ? <Sign icon={icon} /> : control.symbol}
    </button>
  );
}

function Legend({
  controls,
  locale,
}: {
  readonly controls: readonly Control[];
  readonly locale: Locale;
}): ComponentChild {
  const nameOf = (key: string): string => KEY_NAMES[key]?.[locale] ?? key.toUpperCase();
  return (
    <p part="keys">
      {controls.map(({ keyboard, label }) => (
        <span>
          <kbd>{keyboard.map(nameOf).join(' ')}</kbd> {label[locale]}
        </span>
      ))}
    </p>
  );
}

/** A refused move stays in the field, to be mended. */
function Entry(props: With<Field>): ComponentChild {
  const { label, isHidden, submit, locale, attempt } = props;
  function send(event: Event): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    if (attempt(() => submit(form.querySelector('input')?.value ?? ''))) form.reset();
  }
  return (
    <form onSubmit={send}>
      <label>
        {label[locale]}
        {isHidden ? <input type="password" autocomplete="off" /> : <input autocomplete="off" />}
      </label>
      <button part="button" class="primary">
        {WORDS.submit[locale]}
      </button>
    </form>
  );
}

export function Frame(props: FrameProps): ComponentChild {
  const { locale, title, screen, isBare, tools, question, problem, attempt, hold } = props;
  const shared = { locale, attempt, hold };
  const { picture, curtain, field, slider, pad = [], buttons = [] } = screen ?? {};
  const thumbs = pad.map((group) => group.filter(({ symbol }) => symbol));
  return (
    <>
      <style>{style}</style>
      {!isBare && (
        <p part="status" role="status" aria-live={screen?.isQuiet ? 'off' : 'polite'}>
          {screen?.status}
        </p>
      )}
      <div
        part="board"
        role="group"
        aria-label={title}
        tabIndex={0}
        hidden={!picture}
        style={{
          background: picture?.background,
          '--ratio': picture && picture.width / picture.height,
        }}
      >
        {picture && <Drawing picture={picture} />}
        {curtain && !question && (
          <div class="curtain">
            <Press {...curtain} {...shared} look="primary" />
            {pad.length > 0 && <Legend controls={pad.flat()} locale={locale} />}
          </div>
        )}
        {question && (
          <div class="curtain question" role="dialog" aria-label={question.text[locale]}>
            <p>{question.text[locale]}</p>
            {question.answers.map((answer) => (
              <Press {...answer} {...shared} />
            ))}
          </div>
        )}
      </div>
      {problem && (
        <p part="problem" role="alert">
          {problem[locale]}
        </p>
      )}
      {field && <Entry {...field} {...shared} key={screen?.turn} />}
      {thumbs.flat().length > 0 && (
        <div part="pad">
          {thumbs.map((group) => (
            <div>
              {group.map((control) => (
                <PadKey control={control} {...shared} />
              ))}
            </div>
          ))}
        </div>
      )}
      <div part="controls" class={props.narrow ? 'narrow' : undefined} hidden={isBare}>
        {slider && (
          <input
            type="range"
            max={slider.end}
            value={slider.at}
            aria-label={WORDS.position[locale]}
            onInput={({ currentTarget }) => attempt(() => slider.seek(+currentTarget.value))}
          />
        )}
        <slot />
        {[...buttons, ...tools].map((button) => button && <Press {...button} {...shared} />)}
      </div>
    </>
  );
}
