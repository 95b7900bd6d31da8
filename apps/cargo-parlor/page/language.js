// Picks the page's language before it is first drawn.

/** `en`, `zh`, or nothing for a locale that the page has no words in. */
const pageLanguageOf = (locale) => /^(en|zh)\b/i.exec(locale)?.[1].toLowerCase();

document.documentElement.lang =
  [new URLSearchParams(location.search).get('lang'), ...navigator.languages].map(pageLanguageOf).find(Boolean) ?? 'en';
