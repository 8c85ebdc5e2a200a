// Three Strikes: its rules, events and coach.
export const strikes = {
  'strikes.title': 'Three Strikes',
  'strikes.tagline': 'Name the price, win the car',
  'strikes.rules.bag':
    'The price of the car has five different digits. The bag holds a chip for each of them, and three strikes.',
  'strikes.rules.draw':
    'Draw a digit and say where it goes. If you are right it lights up; if not, it goes back in the bag.',
  'strikes.rules.win': 'Light all five digits before the third strike to win the car.',
  'strikes.rules.hard': 'It is hard: against three strike chips, perfect play wins about 1 game in 6.',
  'strikes.rules.oneStrike': 'In this variant the bag holds one strike chip, which goes back in each time.',
  'strikes.oneStrike': 'Easier car: one strike chip',

  'strikes.position.range': 'A position must be a whole number from {least} to {most}.',
  'strikes.placeFirst': 'Choose a position for the {digit} first.',
  'strikes.pickFirst': 'Pick a chip first.',
  'strikes.lit': 'Position {position} is already lit. Choose another.',
  'strikes.rig.price': 'each game starts with a price, five different digits with no leading zero',
  'strikes.rig.over': 'the game is over after three strikes',
  'strikes.rig.chip': 'a chip is X or a digit of the price {price}',

  'strikes.tries': '{name} tries the {digit} in position {position}.',
  'strikes.digit': '{you, select, true {You picked} other {{name} picked}} the digit: {digit}',
  'strikes.strike': '{you, select, true {You picked a strike!!!} other {{name} picked a strike!!!}}',
  'strikes.placed':
    '{you, select, true {Correct, you picked the correct position!!!} other {Correct, {name} picked the correct position!!!}}',
  'strikes.missed':
    '{you, select, true {Sorry! You guessed the wrong position} other {Sorry! {name} guessed the wrong position}}',
  'strikes.won': '{you, select, true {Congratulations, you won the car!} other {Congratulations, {name} won the car!}}',
  'strikes.lost': '{you, select, true {Sorry, you lost the game!} other {Sorry, {name} lost the game!}}',
  'strikes.price': 'The price of the car was: {price, number, dollars}',

  'strikes.goal': 'winning the car',
  'strikes.hint.pick': 'Pick a chip. The chance of a strike is {strikes} in {chips}.',
  'strikes.hint.only': 'The {digit} can only go in position {position}.',
  'strikes.hint.try':
    'Try the {digit} in position {position}. It is {chance, number, percent} likely there, against {others}.',
  'strikes.hint.other': '{chance, number, percent} in {position}',
  'strikes.move.pick': 'pick a chip',
  'strikes.move.place': '{digit} in position {position}',
  'strikes.why.draw': 'The chance of a strike was {strikes} in {chips}.',
  'strikes.why.impossible': 'It could not belong there; position {position} had a {chance, number, percent} chance.',
  'strikes.why.only': 'It could only go there.',
  'strikes.why.best':
    'It had a {chance, number, percent} chance of belonging there, and no position wins the car more often.',
  'strikes.why.worse':
    'It had a {chance, number, percent} chance of belonging there, and wins the car {win, number, exactPercent} of the time, against {best, number, exactPercent}.',
} as const;
