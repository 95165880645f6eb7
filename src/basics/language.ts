export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One sentence in every language. */
export type Words = Readonly<Record<Language, string>>;

/** The first supported language among tags such as `zh-CN` or `en_GB.UTF-8`, or else English. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  for (const tag of tags) {
    const language = LANGUAGES.find((candidate) => tag?.toLowerCase().split(/[-_.]/)[0] === candidate);
    if (language) return language;
  }
  return 'en';
}

export const LANGUAGE_TAGS: Readonly<Record<Language, string>> = { en: 'en-GB', zh: 'zh-CN' };

type ListType = 'conjunction' | 'disjunction';

/** Making a formatter takes far longer than using one. */
const listFormats: { [Key in `${Language} ${ListType}`]?: Intl.ListFormat } = {};

export function formatList(language: Language, items: readonly string[], type: ListType): string {
  const formatter = listFormats[`${language} ${type}`] ?? new Intl.ListFormat(LANGUAGE_TAGS[language], { type });
  listFormats[`${language} ${type}`] = formatter;
  const list = formatter.format(items);
  // Chinese puts a space between its own characters and digits or Latin text.
  return list.replace(/([!-~])([和或])(?=[!-~])/g, '$1 $2 ');
}

/** A list of alternatives, such as "2, 4 or 6". */
export function eitherOf(items: readonly Words[]): Words {
  const inLanguage = (language: Language): string =>
    formatList(
      language,
      items.map((item) => item[language]),
      'disjunction',
    );
  return { en: inLanguage('en'), zh: inLanguage('zh') };
}
