import type { JSX } from 'preact';
import { chooseLanguage, language, say } from './language.ts';
import { hrefOf, route } from './route.ts';
import { SoundSwitches } from './sound/sound-switches.tsx';

const LINKS = {
  battle: { en: 'Battle', ko: '전투' },
  sandbox: { en: 'Sandbox', ko: '샌드박스' },
  gallery: { en: 'Gallery', ko: '도감' },
};

export function TopBar(): JSX.Element {
  const current = Object.hasOwn(LINKS, route.value.page) ? route.value.page : 'battle';
  const other = language.value === 'en' ? 'ko' : 'en';
  return (
    <header class="top-bar">
      <h1>Ninefold</h1>
      <nav>
        {Object.entries(LINKS).map(([page, name]) => (
          <a key={page} href={hrefOf(page)} aria-current={page === current ? 'page' : undefined}>
            {say(name)}
          </a>
        ))}
      </nav>
      <SoundSwitches />
      <button type="button" class="button" lang={other} onClick={() => chooseLanguage(other)}>
        {other === 'ko' ? '한국어' : 'EN'}
      </button>
    </header>
  );
}
