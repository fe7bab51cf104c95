// Routing, live refresh, the token, the theme and the keys.
//
// A page is `{title(route), load(route), render(data, route, info)}`. It is drawn again only when its data changes.

const REFRESH_MS = 3000;
const THEME_KEY = "groundwire.theme";
const PAGES = { sessions: sessionPage, reviews: reviewPage };

const main = document.querySelector("main");
const pulse = document.getElementById("pulse");

let info; // from /v1/info
let drawn = {}; // the address and the data on screen
let latest = 0; // numbers the refreshes, so that a slow one does not draw over a later one
let timer;

function currentRoute() {
  const [, kind, id, query] = location.hash.match(/^#\/(?:(sessions|reviews)\/([^?]+))?(\?.*)?$/) ?? [];
  const parameters = Object.fromEntries(new URLSearchParams(query));
  return { page: PAGES[kind] ?? overviewPage, id: decodeURIComponent(id ?? ""), query: parameters };
}

async function refresh() {
  clearTimeout(timer);
  const [mine, address, began] = [++latest, location.hash, performance.now()];
  try {
    const route = currentRoute();
    info ??= await get("v1/info");
    const data = await route.page.load(route);
    if (mine !== latest) return;
    document.title = `${route.page.title(route)} · Groundwire`;
    document.getElementById("version").textContent = info.version;
    draw(address, JSON.stringify(data), () => route.page.render(data, route, info));
    setPulse("good", "live");
  } catch (error) {
    if (mine !== latest) return;
    if (error.status === 401) return askForToken();
    if (address !== drawn.address || error.status === 404) draw(address, error.message, () => failure(error));
    if (error.status === 404) setPulse("good", "live");
    else report(error);
  }
  // A session that is slow to read is asked for less often, and a hidden tab asks for nothing.
  timer = setTimeout(() => document.hidden || refresh(), Math.max(REFRESH_MS, 5 * (performance.now() - began)));
}

/** On the same address, keeps what is open and what has the focus, and waits while text is selected. */
function draw(address, data, render) {
  const isSamePlace = address === drawn.address;
  if (isSamePlace && (data === drawn.data || !getSelection().isCollapsed)) return;
  const focused = document.activeElement.id;
  const open = [...main.querySelectorAll("details[open]")].map((details) => details.id);
  const height = main.offsetHeight;
  main.replaceChildren(h("div", [render()]));
  // What is opened again fills in a moment later, and the page must not shrink and scroll meanwhile.
  main.style.minHeight = isSamePlace ? `${height}px` : "";
  if (isSamePlace) for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  else scrollTo(0, 0);
  (document.getElementById(focused) ?? (isSamePlace ? null : main))?.focus({ preventScroll: true });
  drawn = { address, data };
}

function failure(error) {
  return h("div.narrow",
    h("h1", error.status === 404 ? "Not found" : "This could not be loaded"),
    h("p", error.message),
    h("p", h("a", { href: "#/" }, "Go to the overview")));
}

function setPulse(tone, text) {
  pulse.className = tone;
  if (pulse.textContent !== text) pulse.textContent = text; // a screen reader announces each change
}

const report = (error) => setPulse("bad", error instanceof Problem ? error.message : "no answer from the sidecar; retrying");

function askForToken() {
  const wasRefused = sessionStorage.getItem(TOKEN_KEY) != null;
  sessionStorage.removeItem(TOKEN_KEY);
  const input = h("input", { id: "token", type: "password", required: true, autocomplete: "off" });
  const onsubmit = (event) => {
    event.preventDefault();
    sessionStorage.setItem(TOKEN_KEY, input.value.trim());
    refresh();
  };
  main.replaceChildren(h("form.narrow", { onsubmit },
    h("h1", "This sidecar needs its token"),
    h("p.quiet", "It is the value of ", h("code", "GROUNDWIRE_TOKEN"), ", and is kept until this tab is closed."),
    h("label", { for: "token" }, "Token"), input,
    wasRefused && h("div.refusal", { role: "alert" }, "That token was refused."),
    h("button", "Continue")));
  drawn = {};
  setPulse("plain", "locked");
  input.focus();
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  localStorage.setItem(THEME_KEY, root.dataset.theme);
}

function moveFocus(step) {
  const rows = [...main.querySelectorAll("[data-row]")].filter((row) => row.checkVisibility());
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  rows.filter((row) => document.activeElement.compareDocumentPosition(row) & side).at(step > 0 ? 0 : -1)?.focus();
}

const KEYS = { j: () => moveFocus(1), k: () => moveFocus(-1), o: () => (location.hash = "#/"), t: switchTheme };

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, textarea"))) KEYS[event.key]?.();
});
addEventListener("hashchange", refresh);
document.addEventListener("visibilitychange", () => document.hidden || !drawn.data || refresh());
document.getElementById("theme").addEventListener("click", switchTheme);
document.documentElement.dataset.theme = localStorage.getItem(THEME_KEY) ?? "";
refresh();
