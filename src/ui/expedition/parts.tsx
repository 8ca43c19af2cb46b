import { Coins } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button, copyLinkTo, Face, type GameProps, say } from '../../client-api.ts';
import { expedition } from '../../expedition/activity.ts';
import { codeOf } from '../../expedition/link.ts';
import type { RunView } from '../../expedition/run.ts';
import { heroName } from './words.ts';

/** What the screen of each phase of a run is given. */
export interface RunProps extends Pick<GameProps, 'progress' | 'act'> {
  readonly run: RunView;
}

/** A run's own money, which never leaves it. */
export function Purse({ amount }: { amount: number }): JSX.Element {
  return (
    <span class="run-coins">
      <Coins size="1.1em" role="img" aria-label={say({ en: 'Silver', ko: '은화' })} />
      {amount}
    </span>
  );
}

interface PageProps {
  readonly title: string;
  /** They stay in view while the rest scrolls. */
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Page({ title, buttons, children }: PageProps): JSX.Element {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="run-page" tabIndex={0}>
        <h3>{title}</h3>
        {children}
      </div>
      {buttons && <div class="run-buttons">{buttons}</div>}
    </>
  );
}

export function Party({ progress, run }: Pick<RunProps, 'progress' | 'run'>): JSX.Element {
  return (
    <ul class="run-party">
      {run.heroes.map((hero, position) => (
        <li key={position} class="run-member" style={{ '--hp': `${hero.hp}%` }} data-hurt={hero.hp < 50 || undefined}>
          <Face content={progress.content} unit={hero.class} palette={hero.palette} />
          <span class="visually-hidden">{`${heroName(progress, hero)}, HP`}</span>
          <small class="run-hp">{Math.ceil(hero.hp)}%</small>
        </li>
      ))}
    </ul>
  );
}

export function ShareButton({ progress, run }: Pick<RunProps, 'progress' | 'run'>): JSX.Element {
  return (
    <Button onClick={() => copyLinkTo(progress, expedition, codeOf(run))}>
      {say({ en: 'Copy link', ko: '링크 복사' })}
    </Button>
  );
}
