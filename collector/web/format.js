// Numbers and times, as people read them.

const number = new Intl.NumberFormat("en").format;
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 }).format;
const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 }).format;

const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const tokenTotal = (tokens) => tokens.prompt + tokens.completion;

function duration(ms) {
  if (ms == null) return "–";
  if (ms < 1) return "<1 ms";
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 120_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms / 60_000)} min`;
}

const localTime = (time, timeStyle) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle });
const moment = (time) => h("time", { datetime: time, title: time }, localTime(time, "medium"));
