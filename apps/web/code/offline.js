// Has worker.js keep this page for when there is no network. Browsers allow that only over HTTPS, or on localhost.
{
  const root = new URL('..', document.currentScript.src);
  const stage = document.getElementById('stage');

  const keep = async () => {
    await navigator.serviceWorker.register(new URL('worker.js', root));
    // Whoever installs the site expects all of it to work on a train.
    const wantsAll = matchMedia('(display-mode: standalone), (display-mode: minimal-ui)').matches || navigator.standalone;
    (await navigator.serviceWorker.ready).active.postMessage({ page: location.href, wantsAll });
  };
  const tryToKeep = () => keep().catch((error) => console.warn(`the site will not work offline: ${error.message}`));

  if (navigator.serviceWorker) {
    // By then the browser has the page's files, and need not download them twice.
    if (stage) stage.addEventListener('started', tryToKeep);
    else addEventListener('load', tryToKeep);
  }
}
