// Routing, live refresh, the token, the theme and the keys.
//
// A page is `{title(route), load(route), render(data, route, info)}`, and renders as a list of parts.

const REFRESH_MS = 3000;
const SLOWEST_REFRESH_MS = 10_000;
const THEME_KEY = "groundwire.theme";

const main = document.querySelector("main");
const [pulse, outage] = ["pulse", "outage"].map((id) => document.getElementById(id));

let info; // from /v1/info
let drawn = {}; // the address and the data on screen, and when they were last confirmed
let latest = 0; // numbers the refreshes, so that a slow one does not draw over a later one
let timer;

function currentRoute() {
  const [, kind, id, query] = location.hash.match(/^#\/(?:(sessions|reviews|triage)(?:\/([^?]+))?)?(\?.*)?$/) ?? [];
  const page = kind === "triage" ? triagePage : kind === "reviews" ? (id ? reviewPage : reviewsPage) : kind && id ? sessionPage : overviewPage;
  return { page, id: decodeURIComponent(id ?? ""), query: Object.fromEntries(new URLSearchParams(query)) };
}

async function refresh() {
  clearTimeout(timer);
  const [mine, began] = [++latest, performance.now()];
  const waiting = setTimeout(() => mine === latest && setPulse("warn", "waiting for the sidecar"), REFRESH_MS);
  try {
    const route = currentRoute();
    info ??= await get("v1/info");
    const data = await route.page.load(route);
    if (mine !== latest) return;
    document.title = `${route.page.title(route)} · Groundwire`;
    document.getElementById("version").textContent = info.version;
    draw(JSON.stringify(data), () => route.page.render(data, route, info), data.address);
    showLive();
  } catch (error) {
    if (mine !== latest) return;
    if (error.status === 401) return askForToken();
    const isAnswer = [404, 422].includes(error.status);
    if (location.hash !== drawn.address || isAnswer) draw(error.message, () => [failure(error)]);
    if (isAnswer) showLive();
    else showOutage(error);
  } finally {
    clearTimeout(waiting);
  }
  // A session that is slow to read is asked for less often, and a hidden tab asks for nothing.
  const pause = Math.min(Math.max(REFRESH_MS, 2 * (performance.now() - began)), SLOWEST_REFRESH_MS);
  timer = setTimeout(() => document.hidden || refresh(), pause);
}

/** `exact` is a fuller address for the same place. */
function draw(data, render, exact) {
  const isSamePlace = location.hash === drawn.address;
  if (exact && exact !== location.hash) history.replaceState(history.state, "", exact);
  if (isSamePlace && data === drawn.data) return;
  const [place, focused] = [isSamePlace ? placeIn(main) : history.state, document.activeElement.id];
  if (!isSamePlace) main.replaceChildren();
  patch(main, render().filter(Boolean).map(stamped));
  drawn = { address: location.hash, data, render, confirmed: isSamePlace && drawn.confirmed };
  if (place) return goBackTo(place, isSamePlace);
  scrollTo(0, 0);
  (document.getElementById(focused) ?? main).focus({ preventScroll: true });
}

/** Draws the same data again, after a choice that changes only how it is shown. */
function redraw() {
  const { data, render } = drawn;
  drawn.data = null;
  draw(data, render);
}

function rememberPlace() {
  if (location.hash === drawn.address) history.replaceState(placeIn(main), "");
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

function showLive() {
  [drawn.confirmed, outage.hidden] = [new Date(), true];
  setPulse("good", "live");
}

function showOutage(error) {
  const age = drawn.confirmed ? ` What you see is from ${localTime(drawn.confirmed, "medium")}.` : "";
  const text = `${whyFailed(error)}. Trying again.${age}`;
  if (outage.textContent !== text) outage.textContent = text;
  outage.hidden = false;
  setPulse("bad", "not live");
}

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

const KEYS = { j: () => moveFocus(1), k: () => moveFocus(-1), o: () => (rememberPlace(), (location.hash = "#/")), t: switchTheme };

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, textarea, select")) return;
  KEYS[event.key]?.();
  if (!event.repeat) TRIAGE_KEYS[event.key]?.(); // a key that is held must not label the whole queue
});
addEventListener("hashchange", refresh);
history.scrollRestoration = "manual";
// Browsers limit how often history may be written, so this is done on leaving and when scrolling has ended.
for (const leaving of ["click", "change", "submit", "scrollend", "beforeunload"]) addEventListener(leaving, rememberPlace, true);
document.addEventListener("visibilitychange", () => document.hidden || !drawn.data || refresh());
document.getElementById("theme").addEventListener("click", switchTheme);
document.documentElement.dataset.theme = localStorage.getItem(THEME_KEY) ?? "";
refresh();
