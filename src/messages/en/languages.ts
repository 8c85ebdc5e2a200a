// The names of the alphabets that lists are played in.
export const languages = {
  'language.en': 'English',
  'language.es': 'Spanish',
  'language.fr': 'French',
  'language.de': 'German',
  'language.it': 'Italian',
  'language.pt': 'Portuguese',
  'language.pl': 'Polish',
  'language.tr': 'Turkish',
  'language.ru': 'Russian',
  'language.el': 'Greek',
} as const;
