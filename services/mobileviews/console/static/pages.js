// What all pages share. They work without it; it keeps them live, loads long lists, and adds keys.

const LIVE_MILLISECONDS = 2000;

async function load(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

async function keepLive(region) {
  let shown = region.innerHTML;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, LIVE_MILLISECONDS));
    if (document.hidden) continue;
    const fresh = await load(location.href).then((page) => page.querySelector("[data-live]"), () => null);
    region.classList.toggle("stale", !fresh);
    if (fresh && fresh.innerHTML !== shown) {
      shown = fresh.innerHTML;
      region.replaceChildren(...fresh.childNodes);
    }
  }
}

function loadWhenSeen(link) {
  const watcher = new IntersectionObserver(async ([entry]) => {
    if (!entry.isIntersecting) return;
    watcher.disconnect();
    const page = await load(link.href);
    const [list, rest] = [document, page].map((each) => each.querySelector("[data-list]"));
    list.append(...rest.children);
    Object.assign(list.dataset, rest.dataset);
    const next = page.querySelector(".more");
    link.replaceWith(next ?? "");
    if (next) loadWhenSeen(next);
  }, { rootMargin: "600px" });
  watcher.observe(link);
}

function onKey(event) {
  if (event.key === "Escape") return document.activeElement.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.matches("input:not([type=checkbox])")) return;
  const field = { "/": "input[type=search]", t: "#text" }[event.key];
  const step = { j: 1, k: -1 }[event.key];
  if (field) {
    event.preventDefault();
    document.querySelector(field)?.focus();
  } else if (step) {
    const cards = [...document.querySelectorAll("[data-choose] > a[href]")];
    cards[Math.max(cards.indexOf(document.activeElement) + step, 0)]?.focus();
  } else {
    document.querySelector(`[data-key="${CSS.escape(event.key)}"]`)?.click();
  }
}

// A view lights up in the picture and in the tree at once.
function onPoint({ target }) {
  const view = target.closest("[data-view]")?.dataset.view;
  if (!view) return;
  for (const each of document.querySelectorAll(".lit")) each.classList.remove("lit");
  for (const each of document.querySelectorAll(`[data-view="${view}"]`)) each.classList.add("lit");
  if (target.closest("svg")) document.querySelector(".tree .lit").scrollIntoView({ block: "nearest" });
}

document.querySelectorAll("[data-live]").forEach(keepLive);
document.querySelectorAll(".more").forEach(loadWhenSeen);
document.querySelector(".graph a")?.scrollIntoView({ block: "nearest", inline: "center" });
document.addEventListener("keydown", onKey);
document.addEventListener("pointerover", onPoint);
