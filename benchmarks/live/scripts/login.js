// Sends the page's login form with these values. True if the answer has no login form of its own.
__webview.logIn = async (fields) => {
  const {form} = document.querySelector('input[type=password]');
  const body = new URLSearchParams(new FormData(form));
  const button = form.querySelector('[type=submit][name]');
  if (button) body.set(button.name, button.value);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const answer = await fetch(form.getAttribute('action') || location.href, {method: 'POST', body});
  const page = new DOMParser().parseFromString(await answer.text(), 'text/html');
  return answer.ok && !page.querySelector('input[type=password]');
};
