// Hi-Lo: its rules, events and coach.
export const hilo = {
  'hilo.title': 'Hi-Lo',
  'hilo.tagline': 'Find the number in seven',
  'hilo.rules.secret':
    'There is a secret number from {least} to {most}. After each guess you are told which way to go.',
  'hilo.rules.par': 'Every whole number counts as a guess, even one outside the range. Par is {par}.',
  'hilo.rules.race': 'Several players guess the same number in turn, and whoever hits it wins.',

  'hilo.guess.range': 'A guess must be a whole number from {least} to {most}.',
  'hilo.guessQuits': '{quit} quits, which is for the host.',
  'hilo.notAGuess': 'Type a whole number from {least} to {most}.',
  'hilo.alone': 'There is nobody to pass the turn to.',
  'hilo.rig': 'a number is from {least} to {most}',

  'hilo.started': 'I am thinking of a number from {least} to {most}.',
  'hilo.guessed': '{name} guesses {number}.',
  'hilo.guessedHuge': '{name} guesses a huge number.',
  'hilo.low': '{number} is too low.',
  'hilo.high': '{number} is too high.',
  'hilo.outside': '{number} is out of range.',
  'hilo.outsideHuge': 'A huge number is out of range.',
  'hilo.foundAlone':
    '{number} is correct! {you, select, true {You found it} other {{name} found it}} after {count, plural, one {# guess} other {# guesses}}.',
  'hilo.found': '{number} is correct! {name} found it after {count, plural, one {# guess} other {# guesses}}.',
  'hilo.quit': 'You quit after {count, plural, one {# guess} other {# guesses}}.',
  'hilo.number': 'The number was {number}.',
  'hilo.guesses': '{count, plural, one {# guess} other {# guesses}}',
  'hilo.onPar': 'On par',
  'hilo.underPar': '{count, number} under par',
  'hilo.overPar': '{count, number} over par',

  'hilo.goal.first': 'hitting it first',
  'hilo.goal.now': 'hitting it with this guess',
  'hilo.goal.par': 'finding it within {par} guesses',
  'hilo.hint.halve':
    'It is from {low} to {high}, so guess {number}. If it is wrong, it leaves at most {left, plural, one {# number} other {# numbers}}.',
  'hilo.hint.only': 'Only {number} is left.',
  'hilo.move': 'guess {number}',
  'hilo.moveHuge': 'guess a huge number',
  'hilo.why.halved': 'It halved the {count, plural, one {# number} other {# numbers}} left.',
  'hilo.why.lopsided':
    'It could leave {left, plural, one {# number} other {# numbers}}, where halving leaves at most {least}.',
  'hilo.why.hits': 'It hits first {chance, number, percent} of the time.',
  'hilo.why.hitsLess': 'It hits first {chance, number, percent} of the time, against {best, number, percent}.',
  'hilo.why.only': 'Only {number} was left.',
  'hilo.why.range': 'It had to be from {low} to {high}.',
} as const;
