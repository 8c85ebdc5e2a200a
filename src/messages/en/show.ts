// The show: its acts and standings.
export const show = {
  'show.title': 'The Show',
  'show.tagline': 'All three games, one winner, one car',
  'show.rules.opener': 'First, everyone guesses one Hi-Lo number in turn. Whoever hits it spins first.',
  'show.rules.wheel':
    'Then the Wheel, for the chosen rounds. {unit, select, points {The most points win} stars {The most stars win} other {The most money wins}}, and Hi-Lo settles a tie.',
  'show.rules.finale':
    'The winner plays Three Strikes for the car. If a computer player wins, the best-placed person does.',
  'show.rules.finaleFor':
    'The winner plays Three Strikes for {prize}. If a computer player wins, the best-placed person does.',
  'show.act.opener': 'Hi-Lo for the first spin',
  'show.act.tiebreak': 'Hi-Lo tie-break',
  'show.act.finale': 'Three Strikes for the car',
  'show.act.finaleFor': 'Three Strikes for {prize}',

  'show.opener': 'Opener',
  'show.finale': 'Finale',
  'show.finale.none': 'None',
  'show.ownTitle': 'Title of your show',
  'show.ownPrize': 'Prize for the finale',
  'show.tooLong': 'A title or a prize can be at most {most} characters long.',
  'show.theme': 'Colours',
  'show.theme.studio': 'Studio',
  'show.theme.winter': 'Winter',
  'show.theme.autumn': 'Autumn',
  'show.theme.candy': 'Candy',
  'show.theme.forest': 'Forest',

  'show.actOver': 'This part of the show is over.',

  'show.openerBegins': 'Whoever hits the number spins first.',
  'show.tiebreakBegins':
    '{names} are level. {finale, select, none {Whoever hits the number wins.} other {Whoever hits the number plays for {prize}.}}',
  'show.finaleBegins': '{name} plays for {prize}.',
  'show.theCar': 'the car',
  'show.theBonus': 'the bonus',
  'show.finaleWon': 'Congratulations, {name} wins {prize}!',
  'show.finaleLost': 'The big prize gets away this time.',
  // Three Strikes for a prize of the host's own, with no word of the car.
  'show.prize.bag':
    'The hidden price has five different digits. The bag holds a chip for each of them, and three strikes.',
  'show.prize.win': 'Light all five digits before the third strike to win the prize.',
  'show.prize.price': 'The hidden price was: {price, number, dollars}',
  'show.prize.goal': 'winning the prize',
  'show.prize.best': 'It had a {chance, number, percent} chance of belonging there, and no position wins more often.',
  'show.prize.worse':
    'It had a {chance, number, percent} chance of belonging there, and wins {win, number, exactPercent} of the time, against {best, number, exactPercent}.',
  'show.champions':
    '{count, plural, one {{names} is the champion of the show!} other {{names} are the champions of the show!}}',
  'show.openerWon': '{name} spins first.',
  'show.wheelOver': 'That was the last round of the Wheel.',
  'show.tiebreakWon': '{name} wins the tie-break.',
  'show.left': 'The show ends here.',
  'show.finalScores': 'Final scores:',
  'show.standing': '{place}. {name}: {won}',
  'show.carOf': 'the {price} car',
  'show.bonusOf': 'a bonus of {amount}',
} as const;
