// Says so if the webview cannot run the page. This is ES5, which any of them can run.
// biome-ignore-all lint: the newer forms are what an old webview lacks

(function () {
  var root = document.documentElement;

  /** @param {string} path @param {string} data @param {(answer: any) => void} then */
  function get(path, data, then) {
    var request = new XMLHttpRequest();
    request.open("GET", path);
    request.setRequestHeader("Authorization", "tma " + data);
    request.responseType = "json";
    request.onloadend = function () {
      then(request.response || {});
    };
    request.send();
  }

  /** In the chat's language if it has a game, and otherwise in Telegram's. */
  function giveUp() {
    if (root.className) return;
    root.className = "too-old";
    var data = decodeURIComponent((/tgWebAppData=([^&]*)/.exec(location.hash) || ["", ""])[1]);
    var own = /"language_code": ?"([\w-]+)"/.exec(decodeURIComponent(data));
    get("api/board", data, function (board) {
      var language = board.language || (own ? own[1] : navigator.language);
      get("words?language=" + language, data, function (catalogue) {
        var notice = /** @type {HTMLElement} */ (document.getElementById("too-old"));
        root.lang = catalogue.language;
        notice.textContent = catalogue.words["too-old"];
      });
    });
  }

  // `inset` is the newest thing that the page needs. An error before main.js starts says the same.
  var hasInset = window.CSS && CSS.supports("inset", "0");
  if (!hasInset || !window.ResizeObserver || !root.replaceChildren || !"".replaceAll) giveUp();
  addEventListener("error", giveUp);
})();
