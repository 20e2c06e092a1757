// CSS animations take their usual time, but only the frames that someone reads are drawn.
(() => {
  const begun = new Map(), later = setTimeout.bind(window);
  const hold = (animation) => {
    if (animation.playState !== 'running' || animation.playbackRate !== 1) return;
    const {currentTime} = animation, {endTime} = animation.effect.getComputedTiming();
    begun.set(animation, performance.now() - currentTime);
    animation.pause();
    if (endTime !== Infinity) later(() => animation.playState === 'paused' && animation.finish(), endTime - currentTime);
  };
  for (const type of ['animationstart', 'transitionrun']) {
    addEventListener(type, ({target}) => target.getAnimations?.({subtree: true}).forEach(hold), true);
  }

  // Brings the held animations to this moment, and returns all that are under way.
  __webview.animate = () => {
    for (const [animation, start] of begun) {
      if (animation.playState === 'paused') animation.currentTime = performance.now() - start;
      else begun.delete(animation);
    }
    for (const frame of document.querySelectorAll('iframe')) frame.contentDocument?.defaultView.__webview?.animate();
    return document.getAnimations().filter((each) => each.playState === 'running' || begun.has(each));
  };
})();
