// Says why, if the app cannot start. Any browser must be able to run this, so it is written in the oldest JavaScript,
// and its sentences are here in English because the app that holds the translations is what has failed.
(function () {
  var TOO_OLD = 'Primetime needs a newer browser: Safari or iOS 15, Chrome or Edge 100, Firefox 115, or later.';
  var WRONG_FILE = 'To play with no web host, open primetime.html, which is in this folder.';
  var NOT_LOADED = 'Primetime could not be loaded. Check the connection, then reload; your games are kept.';
  var DAMAGED = 'This copy of Primetime could not start. Download it again, or try a newer browser.';

  var onDisk = location.protocol === 'file:';
  var old = !(window.CSS && CSS.supports && CSS.supports('aspect-ratio', '1'));

  function say(sentence) {
    var app = document.getElementById('app');
    if (!app) return document.addEventListener('DOMContentLoaded', say.bind(null, sentence));
    if (app.firstChild) return;
    var main = app.appendChild(document.createElement('main'));
    main.id = 'unstarted';
    main.setAttribute('role', 'alert');
    main.style.cssText = 'padding:20vh 8vw;background:#0e0828;color:#fff7e3;font:24px sans-serif;text-align:center';
    document.documentElement.style.background = '#0e0828';
    var words = sentence === WRONG_FILE ? main.appendChild(document.createElement('a')) : main;
    if (words !== main) words.href = 'primetime.html' + location.hash;
    words.style.color = '#fff7e3';
    words.textContent = sentence;
  }

  function failed(event) {
    var unfetched = event.target && event.target.tagName === 'SCRIPT';
    if (unfetched) say(onDisk ? WRONG_FILE : NOT_LOADED);
    else if (event.target !== window) return;
    else if (onDisk) say(DAMAGED);
    else say((event.error || event.reason) instanceof SyntaxError ? TOO_OLD : NOT_LOADED);
  }

  if (old) {
    document.documentElement.className = 'too-old';
    return say(TOO_OLD);
  }
  // A download that stalls, or a file that was cut short, gives no error. The app clears this away if it does arrive.
  setTimeout(say, 12000, onDisk ? DAMAGED : NOT_LOADED);
  window.addEventListener('error', failed, true);
  window.addEventListener('unhandledrejection', failed);
})();
