// A tile's letter as a capital.

/** Greek capitals carry no accent. A letter whose capital is two letters, such as ß, keeps its one tile as it is. */
export function capital(letter: string, language: string): string {
  const bare = language === 'el' ? letter.normalize('NFD').replaceAll('\u0301', '') : letter;
  const upper = bare.toLocaleUpperCase(language).normalize();
  return (upper.match(/\p{L}/gu)?.length ?? 0) > 1 ? letter : upper;
}
