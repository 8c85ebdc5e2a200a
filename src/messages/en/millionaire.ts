// The calculator.
export const millionaire = {
  'millionaire.title': 'Millionaire',
  'millionaire.tagline': 'How many years to a million?',
  'millionaire.rules.interest':
    'Put an amount aside at a yearly rate. Each year the interest is added, and earns interest in its turn.',
  'millionaire.rules.answer': 'The answer is the number of whole years until the balance reaches a million.',
  'millionaire.rules.rate': 'The rate is in percent: 8 means 8%, and 0.5 means half of one percent.',
  'millionaire.amount': 'Start with',
  'millionaire.example': '$10,000',
  'millionaire.which': 'Which amount do you mean?',
  'millionaire.rate': 'Yearly rate',
  'millionaire.years': '{years, plural, one {# year} other {# years}}',
  'millionaire.never': 'Never',
  'millionaire.overYears': 'Over {years, plural, one {# year} other {# years}}',
  'millionaire.chart': 'Chart of the balance. {answer}',
  'millionaire.emptyChart': 'An empty chart',
  'millionaire.now': 'Now',
  'millionaire.lastYear': 'Year {year, number}',
  'millionaire.table': 'The balance each year',
  'millionaire.year': 'Year',
  'millionaire.balance': 'Balance',
  'millionaire.already': '{amount} at {rate} a year takes 0 years: it is a million already.',
  'millionaire.takes':
    '{amount} at {rate} a year takes {years, plural, one {# year} other {# years}} to reach {balance}.',
  'millionaire.neverReaches': '{amount} at {rate} a year never reaches {goal}.',
  'millionaire.takesLonger':
    '{amount} at {rate} a year takes more than {years, plural, one {# year} other {# years}}, by when it is {balance}.',
  'millionaire.tooLong':
    '{field, select, amount {The amount} other {The rate}} can be at most {most, number} characters long.',
  'millionaire.negative': '{field, select, amount {The amount} other {The rate}} cannot be negative.',
  'millionaire.notNumber':
    '{field, select, amount {The amount} other {The rate}} must be a number, such as {examples}.',
  'millionaire.tooPrecise':
    '{field, select, amount {The amount} other {The rate}} can have at most {most, number} decimal places.',
} as const;
