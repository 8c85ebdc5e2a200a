// The show: its acts and standings.
export const show = {
  'show.title': 'The Show',
  'show.tagline': 'All three games, one winner, one car',
  'show.rules.opener': 'First, everyone guesses one Hi-Lo number in turn. Whoever hits it spins first.',
  'show.rules.wheel': 'Then the Wheel, for the chosen rounds. The most money wins, and Hi-Lo settles a tie.',
  'show.rules.finale':
    'The winner plays Three Strikes for the car. If a computer player wins, the best-placed person does.',
  'show.act.opener': 'Hi-Lo for the first spin',
  'show.act.tiebreak': 'Hi-Lo tie-break',
  'show.act.finale': 'Three Strikes for the car',

  'show.noRig': 'The show cannot be rigged; a seed gives the same show again.',
  'show.actOver': 'This part of the show is over.',

  'show.openerBegins': 'Whoever hits the number spins first.',
  'show.tiebreakBegins': '{names} are level. Whoever hits the number plays for the car.',
  'show.finaleBegins': '{name} plays for the car.',
  'show.openerWon': '{name} spins first.',
  'show.wheelOver': 'That was the last round of the Wheel.',
  'show.tiebreakWon': '{name} wins the tie-break.',
  'show.left': 'The show ends here.',
  'show.finalScores': 'Final scores:',
  'show.standing': '{place}. {name}: {total}',
  'show.standingWithCar': '{place}. {name}: {total} and the {car} car',
} as const;
