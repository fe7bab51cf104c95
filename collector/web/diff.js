// A word-level diff, by longest common subsequence.

// A number with its separators, a character of an unspaced script, a word, or a sign; then the space after it.
const WORD = /(?:\d+(?:[.,]\d+)+|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}'’]+|\S)\s*/gu;
const LARGEST_TABLE = 4_000_000;

/** Both texts as nodes: what only `before` has in <del>, and what only `after` has in <ins>. */
function diff(before, after) {
  const [ours, theirs] = [before, after].map((text) => clip(text, LONGEST_TEXT).match(WORD) ?? []);
  const pairs = withoutStrays(commonPairs(...[ours, theirs].map((words) => words.map((word) => word.trimEnd()))), ours);
  return [marked(ours, new Set(pairs.map(([i]) => i)), "del"), marked(theirs, new Set(pairs.map(([, j]) => j)), "ins")];
}

/** The positions `[i, j]` of the words in common. None, if the texts are too long to compare. */
function commonPairs(a, b) {
  if (a.length * b.length > LARGEST_TABLE) return [];
  const longest = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      longest[i][j] = a[i] === b[j] ? longest[i + 1][j + 1] + 1 : Math.max(longest[i + 1][j], longest[i][j + 1]);
    }
  }
  const pairs = [];
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if (longest[i + 1][j] >= longest[i][j + 1]) i++;
    else j++;
  }
  return pairs;
}

/** A lone "the" or comma amid changes is a coincidence, and reads better as a part of them. */
function withoutStrays(pairs, words) {
  const touches = (pair, other, step) => other && (other[0] === pair[0] + step || other[1] === pair[1] + step);
  const atAnEnd = ([i]) => i === 0 || i === words.length - 1;
  const isShort = ([i]) => words[i].trimEnd().length <= 3;
  return pairs.filter(
    (pair, n) => !isShort(pair) || atAnEnd(pair) || touches(pair, pairs[n - 1], -1) || touches(pair, pairs[n + 1], 1),
  );
}

function marked(words, common, tag) {
  const runs = [];
  words.forEach((word, index) => {
    if (runs.at(-1)?.same === common.has(index)) runs.at(-1).text += word;
    else runs.push({ same: common.has(index), text: word });
  });
  return runs.map(({ same, text }) => (same ? text : [h(tag, text.trimEnd()), text.slice(text.trimEnd().length)]));
}
