// Units, and errors that belong to no one subject.
export const common = {
  'unit.points': '{amount, plural, one {# point} other {# points}}',
  'unit.stars': '{amount, plural, one {# star} other {# stars}}',
  'error.unexpected': 'Something went wrong. Try again.',
  'error.malformed': 'That is not in a form that Primetime understands.',
} as const;
