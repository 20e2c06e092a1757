// Stamps that stay the same only while the screen does, so that an unchanged page is not read again.
(() => {
  // No stamp lasts longer, which bounds the harm of a change that nothing here sees.
  const LIFE_MS = 1500;
  // After a touch or a download the picture can change with no event: a highlight fades, or an image is decoded.
  const UNSETTLED_MS = 350;
  const INPUTS = 'touchstart touchmove touchend touchcancel click keydown input change focusin focusout';
  const OTHERS = 'scroll resize toggle popstate hashchange readystatechange transitionend animationend';
  const name = Math.random().toString(36);
  let version = 0, since = 0, unsettledUntil = 0;

  const changed = (unsettles) => {
    version++;
    since = performance.now();
    if (unsettles === true) unsettledUntil = since + UNSETTLED_MS;
    if (window.frameElement) parent.__webview.changed(unsettles);
  };
  const watch = (root) => new MutationObserver(changed)
    .observe(root, {subtree: true, childList: true, attributes: true, characterData: true});
  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    watch(root);
    return root;
  };
  watch(document);
  for (const type of `${INPUTS} load error`.split(' ')) addEventListener(type, () => changed(true), {capture: true, passive: true});
  for (const type of OTHERS.split(' ')) addEventListener(type, changed, {capture: true, passive: true});
  new PerformanceObserver(() => changed(true)).observe({type: 'resource'});

  const onScreen = (el) => {
    const {left, top, right, bottom} = el.getBoundingClientRect();
    return right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
  };
  const stamp = () => {
    const moves = __webview.animate()
      .some(({effect}) => effect.getTiming().iterations !== Infinity || onScreen(effect.target));
    if (moves || document.readyState !== 'complete' || performance.now() > since + LIFE_MS) changed();
    const now = `${name} ${version}`;
    if (moves) changed();
    return now;
  };
  // Null if the pixels can change by themselves.
  const pictureStamp = () => {
    const now = stamp();
    const live = document.querySelectorAll('canvas, video, iframe, img[src$=".gif"], :read-write:focus');
    return performance.now() < unsettledUntil || [...live].some(onScreen) ? null : now;
  };

  Object.assign(__webview, {changed, stamp, pictureStamp});
})();
