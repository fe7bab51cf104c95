// The sidecar's API and the page's own addresses. Paths are relative, so both work behind a proxy's prefix.

const TOKEN_KEY = "groundwire.token";
const PATIENCE_MS = 30_000;

/** An RFC 9457 problem document, as an error. */
class Problem extends Error {
  constructor(status, document) {
    super(document.detail ?? `the sidecar answered ${status}`);
    this.status = status;
    this.errors = document.errors ?? [];
  }
}

const whyFailed = (error) => (error instanceof Problem ? error.message : "There is no answer from the sidecar");

const segment = (text) => encodeURIComponent(text).replaceAll(".", "%2E");

/** A browser takes `.` and `..` for steps in a path, even when they are escaped. The sidecar drops the `$` after them. */
const sessionPath = (id) => `v1/sessions/${segment(id)}${id === "." || id === ".." ? "$" : ""}`;

function queryOf(values) {
  const query = String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)));
  return query && `?${query}`;
}

async function send(method, path, body) {
  const token = sessionStorage.getItem(TOKEN_KEY);
  // A header holds bytes, and the sidecar compares them with the token's UTF-8.
  const headers = token ? { authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}` } : {};
  const reply = await fetch(path, { method, headers, body, cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!reply.ok) throw new Problem(reply.status, await reply.json().catch(() => ({})));
  return reply;
}

/** JSON whose long integers, such as ids, keep every digit when they are shown or sent back. */
function parseExactly(text) {
  const isRounded = (value) => Number.isInteger(value) && !Number.isSafeInteger(value);
  return JSON.parse(text, (_, value, context) => (context && isRounded(value) ? JSON.rawJSON(context.source) : value));
}

const get = async (path, query = {}) => parseExactly(await (await send("GET", path + queryOf(query))).text());

/** Null in place of a 404. */
const ifFound = (reply) => reply.catch((error) => (error.status === 404 ? null : Promise.reject(error)));

const overviewAddress = (query) => `#/${queryOf(query)}`;
const sessionAddress = (id, query = {}) => `#/sessions/${segment(id)}${queryOf(query)}`;
const reviewsAddress = (query) => `#/reviews${queryOf(query)}`;
const reviewAddress = (id) => `#/reviews/${segment(id)}`;

/** `kind` is sessions, traces or spans. Phoenix finds the project itself. */
function phoenixLink(info, kind, id, label) {
  return info.phoenix_url && id ? external(`${info.phoenix_url}/redirects/${kind}/${segment(id)}`, `${label} ↗`) : null;
}
