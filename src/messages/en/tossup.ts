// Toss-up, its practice, and the games that everyone plays at their own pace: their rules and events.
export const tossup = {
  'tossup.title': 'Toss-up',
  'tossup.tagline': 'Everyone answers at once',
  'tossup.rules.tiles': 'Read the clue. The tiles turn one by one, but a third of them never do.',
  'tossup.rules.points':
    'A right answer scores {most} points on a blank board, and down to {least} as tiles turn. You have {tries} tries at each word.',
  'tossup.rules.phones': "With phones, everyone types in private. A team's score is the average of its players.",
  'tossup.rules.buzzers': 'With no phones, each team buzzes with its key and says the answer, and the host judges it.',
  'tossup.words': 'Words',
  'tossup.exactAccents': 'Accents must be exact',
  'tossup.pace': 'Pace',
  'tossup.pace.slow': 'Slow',
  'tossup.pace.normal': 'Normal',
  'tossup.pace.fast': 'Fast',

  'tossup.noCoach': 'This game has no coach.',
  'tossup.stillOpen': 'That word is still in play.',
  'tossup.noBuzz': 'No answer is waiting to be judged.',
  'tossup.buzzedFirst': 'Another team buzzed first.',
  'tossup.noMoreTiles': 'No more tiles can turn.',
  'tossup.alreadyRight': 'You already have this word.',

  'tossup.dealt': 'Word {round} of {rounds}.',
  'tossup.worth': 'It is now worth {points, plural, one {# point} other {# points}}.',
  'tossup.buzzed': '{name} buzzed!',
  'tossup.wrong':
    'That is not it. {left, plural, =0 {{name} has no tries left.} one {{name} has # try left.} other {{name} has # tries left.}}',
  'tossup.solved': 'That is correct! {name} scores {points, plural, one {# point} other {# points}}.',
  'tossup.gotIt': '{count, plural, =0 {That was a hard one!} one {# player got it!} other {# players got it!}}',
  'tossup.accepted': 'The host accepts another answer, for {count, plural, one {# player} other {# players}}.',
  'tossup.answer': 'The answer was: {answer}',

  'practice.title': 'Toss-up practice',
  'practice.tagline': 'Alone, until you know every word',
  'practice.rules.answer': 'Read the clue and type the word. There is no clock; turn a tile when you are stuck.',
  'practice.rules.again': 'A word that you miss, or that needs over a third of its tiles, comes back until you get it.',
  'practice.started': '{words, plural, one {# word} other {# words}} to practise.',
  'practice.wrong': 'That is not it. {left, plural, one {# try} other {# tries}} left.',
  'practice.right': 'That is correct: {answer}',
  'practice.nearly': 'Nearly: correct but for the accents of {answer}',
  'practice.scored': 'You score {points, plural, one {# point} other {# points}}.',
  'practice.comesBack': 'This word will come back.',
  'practice.over':
    'You got {got, number} of {words, plural, one {# word} other {# words}}, for {total, plural, one {# point} other {# points}}.',

  'everyone.title': 'Everyone plays: {game}',
  'everyone.tagline': 'On every phone, at its own pace',
  'everyone.rules': 'Everyone plays on their own phone, at their own pace and with luck of their own.',
  'everyone.started': 'Play on your own phone.',
  'everyone.notBegun': 'Start your game first.',
  'everyone.begun': 'Your game has already started.',
} as const;
