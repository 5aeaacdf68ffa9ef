import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from '../../ui/button';

interface OutletProps {
  readonly icon: IconName;
  readonly title: string;
  readonly text: string;
  readonly notes?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** One way for the marks to leave the desk. */
export function Outlet({ icon, title, text, notes, children }: OutletProps): VNode {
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
