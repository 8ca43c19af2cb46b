export type Language = 'en' | 'ko';

/** Text in English and, where it has been translated, Korean. */
export interface Wording {
  readonly en: string;
  readonly ko?: string;
}

export function inLanguage(wording: Wording, language: Language): string {
  return wording[language] ?? wording.en;
}

/** Fills `{name}` gaps in one pass, so that a value which looks like a gap stays as it is. */
export function fillIn(template: string, lookUp: (name: string) => string | undefined): string {
  return template.replace(/\{(\w+)\}/g, (gap, name) => lookUp(name) ?? gap);
}
