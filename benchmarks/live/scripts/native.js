// Stands in for the parts of a WebView that are Android's own.
(() => {
  // Leaving the app is reported, and does not happen.
  const leave = (url) => window.__leave?.(String(url));
  const opensWindow = (name) => name && !/^_(self|top|parent)$/.test(name) && !frames[name];
  window.open = (url) => (leave(new URL(url || 'about:blank', location.href)), null);
  window.print = () => {};
  delete window.WebSocket;
  if (window.navigation) navigation.addEventListener('navigate', (event) => {
    const url = new URL(event.destination.url);
    if (url.origin === origin || (window !== top && /^(http|about|data)/.test(url.protocol))) return;
    event.preventDefault();
    leave(url);
  });
  addEventListener('click', (event) => {
    const link = event.target.closest?.('a[href]');
    if (event.target.matches?.('input[type=color]')) event.preventDefault();
    if (!link || event.defaultPrevented || link.protocol === 'javascript:') return;
    if (opensWindow(link.target)) { event.preventDefault(); leave(link.href); }
  });
  for (const type of ['contextmenu', 'dragstart']) addEventListener(type, (e) => e.preventDefault());

  // A <select> opens a list dialog, as on Android (the browser's own popup is not captured).
  let chooser = null;
  const closeChooser = () => { const open = !!chooser?.isConnected; chooser?.remove(); return open; };
  const choose = (select) => {
    closeChooser();
    const add = (parent, role, css) => {
      const el = parent.appendChild(document.createElement('x-chooser'));
      el.style.cssText = `display:block;${css}`;
      el.role = role;
      return el;
    };
    chooser = add(document.documentElement, 'dialog',
      'position:fixed;inset:0;z-index:2147483647;background:#0009;display:grid;place-items:center');
    chooser.onclick = closeChooser;
    const list = add(chooser, 'list', 'width:300px;max-height:520px;overflow:auto;' +
      'overscroll-behavior:contain;background:#fff;color:#222;font:16px/20px sans-serif');
    for (const option of [...select.options].filter((o) => !o.disabled && !o.hidden)) {
      const row = add(list, 'choice', `padding:14px 20px;${option.selected ? 'background:#def' : ''}`);
      row.textContent = option.label;
      row.ariaChecked = option.selected;
      row.onclick = () => {
        option.selected = !(select.multiple && option.selected);
        for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, {bubbles: true}));
      };
    }
  };
  addEventListener('mousedown', (event) => { if (event.target.closest?.('select')) event.preventDefault(); }, true);
  addEventListener('click', (event) => {
    const select = event.target.closest?.('select');
    if (select && !select.disabled) choose(select);
  }, true);
  addEventListener('DOMContentLoaded', () => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('::-webkit-calendar-picker-indicator{display:none}');
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  });

  // Gets the focused field ready for typing. False if there is nothing more to type.
  const prepareField = (text, replace) => {
    const el = document.activeElement;
    if (el?.contentDocument) return el.contentWindow.__webview.prepareField(text, replace);
    if (!el?.matches(':read-write')) return false;
    if (/^(date|time|month|week)/.test(el.type ?? '')) {
      el.value = text;
      for (const type of ['input', 'change']) el.dispatchEvent(new Event(type, {bubbles: true}));
      return false;
    }
    if (replace) document.execCommand('selectAll');
    else getSelection().modify('move', 'forward', 'documentboundary');
    return true;
  };

  const hold = (x, y) => document.elementFromPoint(x, y)?.dispatchEvent(
    new MouseEvent('contextmenu', {bubbles: true, cancelable: true, clientX: x, clientY: y}));
  const failed = () => location.protocol !== 'http:' ||
    performance.getEntriesByType('navigation')[0]?.responseStatus >= 400;

  Object.assign(__webview, {prepareField, closeChooser, hold, failed});
})();
