// English's regular endings. Each function gives the spellings worth trying; a dictionary says which exist.

export function withS(word: string): string[] {
  if (/(S|X|Z|CH|SH)$/.test(word)) return [`${word}ES`];
  if (/[^AEIOU]Y$/.test(word)) return [`${word.slice(0, -1)}IES`];
  if (/(LF|EAF|OAF|IFE)$/.test(word)) return [word.replace(/FE?$/, 'VES'), `${word}S`];
  if (word.endsWith('MAN')) return [`${word.slice(0, -2)}EN`, `${word}S`];
  return word.endsWith('O') ? [`${word}ES`, `${word}S`] : [`${word}S`];
}

/** For an ending that starts with a vowel: ING, ED, ER or EST. */
export function withEnding(word: string, ending: string): string[] {
  if (ending === 'ING' && /^(BE|.*[EOY]E)$/.test(word)) return [word + ending];
  if (ending === 'ING' && word.endsWith('IE')) return [`${word.slice(0, -2)}YING`];
  if (word.endsWith('E')) return [word.slice(0, -1) + ending];
  if (ending !== 'ING' && /[^AEIOU]Y$/.test(word)) return [`${word.slice(0, -1)}I${ending}`];
  if (!/(^|[^AEIOU]|QU)[AEIOU][^AEIOUWXY]$/.test(word)) return [word + ending];
  const doubled = word + word.slice(-1) + ending;
  return /^[^AEIOU]*[AEIOU].$/.test(word) ? [doubled] : [word + ending, doubled];
}
