// Reports what is on screen, the way that the accessibility bridge of Android's WebView would.
(() => {
  const SCALE = 2;
  const words = (text) => new Set(text.split(' '));
  const TAPS = words('click tap mousedown mouseup touchend');
  const HOLDS = words('contextmenu taphold longTap longpress press');
  const SKIPPED = words('script style template noscript head option br');
  const TAPPABLE_TAGS = words('button input select textarea summary');
  const TAPPABLE_ROLES = words('button link tab menuitem checkbox radio switch option');
  const CHECKABLE = words('CheckBox RadioButton ToggleButton CheckedTextView');
  const LEAVES = words('Button EditText Image Spinner SeekBar ProgressBar CheckedTextView');
  const BY_TAG = {
    button: 'Button', textarea: 'EditText', select: 'Spinner', img: 'Image', svg: 'Image',
    canvas: 'Image', ul: 'ListView', ol: 'ListView', dl: 'ListView', table: 'GridView',
    progress: 'ProgressBar', dialog: 'android.app.Dialog',
  };
  const BY_INPUT = {
    checkbox: 'CheckBox', radio: 'RadioButton', range: 'SeekBar', button: 'Button',
    submit: 'Button', reset: 'Button', image: 'Button', file: 'Button', color: 'Spinner',
  };
  const BY_ROLE = {
    button: 'Button', checkbox: 'CheckBox', radio: 'RadioButton', switch: 'ToggleButton',
    img: 'Image', list: 'ListView', listbox: 'ListView', grid: 'GridView', slider: 'SeekBar',
    progressbar: 'ProgressBar', tablist: 'TabWidget', menuitem: 'android.view.MenuItem',
    dialog: 'android.app.Dialog', alertdialog: 'android.app.Dialog', choice: 'CheckedTextView',
  };
  const VIEW = 'android.view.View';

  // Which elements listen for taps.
  const tapped = new WeakSet(), held = new WeakSet();
  const addListener = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if (this instanceof Element && TAPS.has(type)) tapped.add(this);
    if (this instanceof Element && HOLDS.has(type)) held.add(this);
    return addListener.call(this ?? window, type, ...rest);
  };

  const tidy = (text) => (text ?? '').replace(/\s+/g, ' ').trim().slice(0, 500).toWellFormed();
  const box = (r) => [r.left, r.top, r.right, r.bottom];
  const cut = (a, b) => [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
  const solid = (b) => b[2] - b[0] > 1 && b[3] - b[1] > 1;
  const area = (b) => (b[2] - b[0]) * (b[3] - b[1]);
  const node = (kind, bounds, rest) =>
    ({kind: kind.includes('.') ? kind : `android.widget.${kind}`, bounds, children: [], ...rest});
  const moved = (n, move) => ({...n, bounds: move(n.bounds), children: n.children.map((c) => moved(c, move))});
  const visibleLine = (target, clip) =>  // the largest visible line box of wrapped content
    [...target.getClientRects()].map((r) => cut(box(r), clip)).filter(solid).sort((a, b) => area(b) - area(a))[0];
  const paints = (el) => {
    const style = getComputedStyle(el);
    const alpha = /^rgba\(.*, ([\d.]+)\)$/.exec(style.backgroundColor)?.[1] ?? 1;
    return (alpha > 0.25 || el.localName === 'img') && el.checkVisibility({opacityProperty: true});
  };
  const uncovered = (el, [l, t, r, b]) => [[0.5, 0.5], [0.1, 0.15], [0.9, 0.85]].some(([fx, fy]) => {
    const x = l + (r - l) * fx, y = t + (b - t) * fy;
    const related = (hit) => el.contains(hit) || hit.contains(el);
    const first = document.elementFromPoint(x, y);
    if (!first || related(first)) return true;
    if (paints(first)) return false;
    const hit = document.elementsFromPoint(x, y).find((other) => related(other) || paints(other));
    return !hit || related(hit);
  });
  const kindOf = (el) => {
    if (el.localName === 'input') return BY_INPUT[el.type] ?? 'EditText';
    if (el.isContentEditable) return 'EditText';
    return BY_ROLE[el.role] ?? BY_TAG[el.localName] ?? VIEW;
  };
  const scrolls = (el, x, y) =>
    (y && el.scrollHeight > el.clientHeight + 2) || (x && el.scrollWidth > el.clientWidth + 2);
  const nameOf = (el) => tidy(el.ariaLabel || el.ariaLabelledByElements?.map((e) => e.textContent).join(' ') ||
    el.getAttribute('alt') || (el.labels?.[0]?.contains(el) && el.localName === 'select' ? '' : el.labels?.[0]?.innerText) ||
    el.getAttribute('placeholder') || el.getAttribute('title'));
  const textOf = (el, kind) => {
    if (el.localName === 'select') return [...el.selectedOptions].map((o) => o.label).join(', ');
    if (el.type === 'password') return '•'.repeat(el.value.length);
    return el.matches('input, textarea') ? (CHECKABLE.has(kind) ? '' : el.value) : el.innerText;
  };
  const spoken = (nodes) => nodes.map((n) => n.text || n.description || spoken(n.children)).join(' ');

  function snapshot() {
    const screen = [0, 0, innerWidth, innerHeight], range = document.createRange();
    // Off-screen subtrees are skipped, unless a coarse probe finds part of them on screen.
    const showing = new Set(), controls = new Set();
    for (const fx of [0.08, 0.5, 0.92]) for (const fy of [0.03, 0.2, 0.4, 0.6, 0.8, 0.97]) {
      let el = document.elementFromPoint(fx * innerWidth, fy * innerHeight);
      for (; el && !showing.has(el); el = el.parentElement) showing.add(el);
    }

    function textNode(text, parent, clip) {
      if (!/\S/.test(text.data)) return [];
      range.selectNodeContents(text);
      const line = visibleLine(range, clip);
      if (!line || !uncovered(parent, line)) return [];
      return [node('TextView', cut(box(range.getBoundingClientRect()), clip), {text: tidy(text.data)})];
    }

    // `clip` bounds in-flow content, `outer` absolutely positioned content.
    function visit(el, clip, outer, pointer) {
      if (SKIPPED.has(el.localName)) return [];
      const style = getComputedStyle(el);
      if (style.display === 'none') return [];
      if (style.position === 'fixed') clip = screen;
      else if (style.position === 'absolute') clip = outer;
      const whole = box(el.getBoundingClientRect());
      let bounds = cut(whole, clip);
      if (solid(whole) && !solid(bounds) && !showing.has(el)) return [];
      if (style.opacity === '0' && !el.matches('input, select')) return [];
      if (style.display !== 'contents' && !el.checkVisibility()) return [];

      let kind = kindOf(el);
      const page = el === document.body || el === document.documentElement;
      const visible = style.visibility === 'visible', hand = style.cursor === 'pointer';
      const clips = !page && style.overflow !== 'visible' && style.display !== 'inline';
      const inner = clips ? bounds : clip;
      const positioned = style.position !== 'static' || style.transform !== 'none';
      let children = [];
      if (el.contentDocument) {
        const shift = (b) => cut(b.map((v, i) => v + whole[i % 2]), bounds);
        children = (el.contentWindow.__webview?.snapshot().children ?? [])
          .map((n) => moved(n, shift)).filter((n) => solid(n.bounds) && uncovered(el, n.bounds));
      } else if (!LEAVES.has(kind) && (solid(inner) || showing.has(el))) {
        for (let child = el.firstChild; child; child = child.nextSibling) {
          if (child.nodeType === 1) children.push(...visit(child, inner, positioned ? inner : outer, hand));
          else if (child.nodeType === 3 && visible) children.push(...textNode(child, el, inner));
        }
      }
      if (page || !visible || !solid(bounds)) return children;

      const link = el.localName === 'a' && el.hasAttribute('href');
      const control = el.localName === 'label' ? el.control : null;
      const toggle = /^(checkbox|radio)$/.test(control?.type) ? control : null;
      const clickable = style.pointerEvents !== 'none' && (link || TAPPABLE_TAGS.has(el.localName) ||
        TAPPABLE_ROLES.has(el.role) || kind === 'EditText' || !!toggle || !!el.onclick ||
        tapped.has(el) || (hand && !pointer));
      const scrollable = scrolls(el, /auto|scroll/.test(style.overflowX), /auto|scroll/.test(style.overflowY));
      const id = el.getAttribute('id') ?? '';
      if (!clickable && !scrollable && !held.has(el)) {
        if (!children.length && !LEAVES.has(kind) && !CHECKABLE.has(kind)) return [];
        if (kind === 'Image' && !nameOf(el) && (el.hasAttribute('alt') || el.localName === 'svg')) return [];
        if (kind === VIEW && !id && !(el.matches('li, tr') && children.length > 1)) return children;
      }
      if (style.display === 'inline' && el.getClientRects().length > 1) bounds = visibleLine(el, clip) ?? bounds;
      if (!children.length && !uncovered(el, bounds)) return [];

      controls.add(el);
      if (toggle && !controls.has(toggle) && !solid(cut(box(toggle.getBoundingClientRect()), screen))) {
        kind = BY_INPUT[toggle.type];  // a styled label that stands for a hidden input
      }
      const text = LEAVES.has(kind) || el.localName === 'input' ? tidy(textOf(el, kind)) : '';
      const description = nameOf(el) || (link && !text ? tidy(spoken(children)) : '');
      return [node(kind, bounds, {
        text, description: description === text ? '' : description, id, clickable, scrollable, children,
        long_clickable: held.has(el) || kind === 'EditText',
        checkable: CHECKABLE.has(kind),
        checked: CHECKABLE.has(kind) && ((toggle ?? el).checked === true || el.ariaChecked === 'true'),
        selected: el.ariaSelected === 'true',
        enabled: !el.matches(':disabled') && el.ariaDisabled !== 'true',
        focusable: el.tabIndex >= 0 || kind === 'EditText',
        focused: el === document.activeElement,
        password: el.type === 'password',
      })];
    }

    const {body, documentElement: html, scrollingElement: scroller} = document;
    return node('android.webkit.WebView', screen, {
      text: tidy(document.title), focusable: true, focused: document.activeElement === body,
      scrollable: !!body && [scroller, body].some((el) => {
        const styles = [html, body].map((e) => getComputedStyle(e));
        const free = (axis) => styles.every((s) => s[axis] !== 'hidden') || (el === body && /auto|scroll/.test(styles[1][axis]));
        return el && scrolls(el, free('overflowX'), free('overflowY'));
      }),
      children: html ? visit(html, screen, screen, false) : [],
    });
  }

  const tree = () => JSON.stringify(moved(snapshot(), (b) => b.map((v) => Math.round(v * SCALE))));

  Object.assign(__webview, {tree, snapshot});
})();
