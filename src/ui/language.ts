import { computed, effect, signal } from '@preact/signals';
import type { Row } from '../content/table.ts';
import { fillIn, type Language } from '../content/wording.ts';
import type { Words } from './clients/client.ts';
import { recall, remember } from './preferences.ts';

/** By their codes: ours, and those that mods have added. */
export const languageNames = signal<Readonly<Record<string, string>>>({ en: 'English', ko: '한국어' });

/** By a language's code, and then by the English text. */
const translations = new Map<string, Map<string, string>>();

const choice = signal(recall('language'));

export const chosenLanguage = computed(() => {
  const wanted = [choice.value ?? '', ...navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]])];
  return wanted.find((code) => Object.hasOwn(languageNames.value, code)) ?? 'en';
});

/** That of the log and of all else that the engine words: English, unless the chosen one is Korean. */
export const language = computed<Language>(() => (chosenLanguage.value === 'ko' ? 'ko' : 'en'));

export function chooseLanguage(code: string): void {
  choice.value = code;
  remember('language', code);
}

export function addLanguage(code: string, name: string, words: Readonly<Record<string, string>> = {}): void {
  translations.set(code, new Map([...(translations.get(code) ?? []), ...Object.entries(words)]));
  languageNames.value = { ...languageNames.peek(), [code]: name };
}

/** Text in the current language. A component that calls this is redrawn when the language changes. */
export function say(wording: Words, values: Readonly<Record<string, string | number>> = {}): string {
  const code = chosenLanguage.value;
  const text = translations.get(code)?.get(wording.en) ?? (wording as Row)[code] ?? wording.en;
  return fillIn(String(text), (name) => (Object.hasOwn(values, name) ? String(values[name]) : undefined));
}

effect(() => {
  document.documentElement.lang = chosenLanguage.value;
});
