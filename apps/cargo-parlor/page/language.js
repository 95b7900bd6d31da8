// Picks the page's language before it is first drawn. One that the address names goes on into the games.
{
  const named = new URLSearchParams(location.search).get('lang');
  const known = [named, ...navigator.languages].map((locale) => /^(en|zh)\b/i.exec(locale)?.[1].toLowerCase());
  document.documentElement.lang = known.find(Boolean) ?? 'en';
  addEventListener('DOMContentLoaded', () => {
    if (known[0]) document.querySelectorAll('a.card').forEach((card) => (card.search = `lang=${known[0]}`));
  });
}
