// One language for the front page and every game, wherever it was chosen. It runs after language.js.
{
  const KEY = 'parlor-language';
  const page = document.documentElement;

  /** A game starts in `data-language`. */
  const show = (language) => {
    if (language) page.lang = page.dataset.language = language;
  };

  // Where the browser forbids storage, a choice lasts only as long as the page.
  const choose = (language) => {
    show(language);
    try {
      localStorage.setItem(KEY, language);
    } catch {}
  };
  const recall = () => {
    try {
      show(pageLanguageOf(localStorage.getItem(KEY)));
    } catch {}
  };

  const url = new URL(location.href);
  const named = pageLanguageOf(url.searchParams.get('lang'));
  if (named) choose(named);
  else recall();
  if (url.searchParams.has('lang')) {
    // A reload, or going back to this page, would undo a later choice.
    url.searchParams.delete('lang');
    history.replaceState(null, '', url);
  }

  // A game that merely follows the browser's language has made no choice.
  addEventListener('language', ({ detail }) => detail !== page.lang && choose(detail), { capture: true });
  addEventListener('click', ({ target }) => target.name === 'language' && choose(target.value));
  addEventListener('pageshow', ({ persisted }) => persisted && recall());
}
