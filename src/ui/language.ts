import { effect, signal } from '@preact/signals';
import { fillIn, inLanguage, type Language, type Wording } from '../content/wording.ts';
import { recall, remember } from './preferences.ts';

function preferredLanguage(): Language {
  const chosen = recall('language');
  if (chosen === 'en' || chosen === 'ko') return chosen;
  return navigator.languages.find((tag) => /^(en|ko)\b/.test(tag))?.startsWith('ko') ? 'ko' : 'en';
}

export const language = signal(preferredLanguage());

export function chooseLanguage(chosen: Language): void {
  language.value = chosen;
  remember('language', chosen);
}

/** Text in the current language. A component that calls this is redrawn when the language changes. */
export function say(wording: Wording, values: Readonly<Record<string, string | number>> = {}): string {
  return fillIn(inLanguage(wording, language.value), (name) =>
    Object.hasOwn(values, name) ? String(values[name]) : undefined,
  );
}

effect(() => {
  document.documentElement.lang = language.value;
});
