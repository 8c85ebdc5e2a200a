// Text as a search compares it, so that `zoe` finds Zoë.

export const searchKey = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
