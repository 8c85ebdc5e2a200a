// The Wheel: its rules, events and coach.
export const wheel = {
  'wheel.title': 'The Wheel',
  'wheel.tagline': 'Spin, call letters, solve',
  'wheel.rules.spin':
    'Spin, then call a consonant. Each one on the board pays your spin and you go on; a miss ends your turn.',
  'wheel.rules.hazards': "Bankrupt takes this round's money and your turn. Lose a turn takes only the turn.",
  'wheel.rules.vowel': 'A vowel costs {price}, found or not, and your turn goes on.',
  'wheel.rules.solve':
    'Only the player who solves the puzzle banks their money. {tries, plural, one {# wrong solution puts} other {# wrong solutions put}} you out of the round.',
  'wheel.rules.win': 'You can always pass, or give up the round. The most money after the last round wins.',

  'wheel.englishOnly': 'The coach and the computer players are English only.',
  'wheel.rig': 'a spin is from {least} to {most}',
  'wheel.score.range': 'A score must be a whole number from {least} to {most}.',
  'wheel.waysOn':
    '{ways, select, both {You can spin, buy a vowel, solve, pass or give up.} spin {You can spin, solve, pass or give up.} buy {You can buy a vowel, solve, pass or give up.} other {You can solve, pass or give up.}}',
  'wheel.noVowels': 'There are no vowels left to find. {waysOn}',
  'wheel.noConsonants': 'There are no consonants left to find. {waysOn}',
  'wheel.vowelCosts': 'A vowel costs {price} and you have {money}. {waysOn}',
  'wheel.notALetter':
    'That is not one letter of the {language} alphabet. {vowel, select, true {Choose a vowel.} other {Choose a consonant.}}',
  'wheel.isVowel': '{letter} is a vowel. Choose a consonant.',
  'wheel.isConsonant': '{letter} is a consonant. Choose a vowel.',
  'wheel.alreadyCalled':
    '{letter} has already been called. {vowel, select, true {Choose another vowel.} other {Choose another consonant.}}',
  'wheel.spinFirst': 'Spin first.',
  'wheel.callFirst': 'Call a consonant for your spin first.',
  'wheel.inPlay': 'This round is still in play.',
  'wheel.needsMessage': 'The next round needs a message.',
  'wheel.roundOver': 'This round is over.',
  'wheel.notJudged': 'The game has moved on from that solution. Undo goes back to it.',

  'wheel.dealt': 'Round {round} of {rounds}.',
  'wheel.spins': '{name} spins.',
  'wheel.landed': "{you, select, true {Your wheel landed on {wedge}} other {{name}'s wheel landed on {wedge}}}",
  'wheel.bankrupt': 'Bankrupt!',
  'wheel.loseATurn': 'Lose a turn.',
  'wheel.total': 'Total: {money}',
  'wheel.calls': '{name} calls {letter}.',
  'wheel.buys': '{name} buys {letter}.',
  'wheel.found': '{count, number} found. Total: {money}',
  'wheel.allUp': 'Every letter is up: solve the puzzle to win the round.',
  'wheel.lastVowel': 'There are no vowels left.',
  'wheel.lastConsonant': 'Only vowels are left.',
  'wheel.triesToSolve': '{name} tries to solve.',
  'wheel.solved': '{you, select, true {You are correct!} other {That is correct!}} {name} wins round {round}.',
  'wheel.wrong':
    'Sorry, that is not it. {left, plural, =0 {{name} is out of this round.} one {{name} has # try left.} other {{name} has # tries left.}}',
  'wheel.passed': '{name} passes.',
  'wheel.gaveUp': '{name} gives up this round.',
  'wheel.scored': '{name} now has {money} this round and {total} banked.',
  'wheel.dropped': 'The host skips this puzzle.',
  'wheel.finished': 'The host ends the game here.',
  'wheel.allOut': 'Everyone is out, so nobody banks.',
  'wheel.answer': 'The message was: {answer}',
  'wheel.banked': '{name} total: {total}',
  'wheel.winner': '{name} wins game!',
  'wheel.tie': 'It is a tie: {names} win the game!',

  'wheel.goal.game': 'winning the game',
  'wheel.goal.solve': 'solving it with the best guess now',
  'wheel.hint.allUp': 'Every letter is up, so solve it.',
  'wheel.hint.letter':
    '{move, select, call {Call {letter}} buy {Buy the vowel {letter}} spin {Spin, then call {letter}} solve {It is time to solve. Think of {letter}} other {The coach is stumped, so guess or give up. Think of {letter}}}: it is {chance, number, percent} likely to be there.',
  'wheel.hint.word':
    '{likely, select, true {Word {number} is probably {text}} other {Word {number} might be {text}}} ({chance, number, percent} likely).',
  'wheel.hint.solution':
    '{likely, select, true {The solution is probably {text}} other {The solution might be {text}}} ({chance, number, percent} likely).',
  'wheel.move':
    '{move, select, call {call {letter}} buy {buy {letter}} spin {spin} solve {solve} pass {pass} other {give up}}',
  'wheel.why.letter':
    '{letter} was {chance, number, percent} likely, for {tiles, plural, one {# tile} other {# tiles}} on average.',
  'wheel.why.betterLetter':
    '{letter} was {chance, number, percent} likely, for {tiles, plural, one {# tile} other {# tiles}} on average; {best} was {bestChance, number, percent} likely, for {bestTiles, plural, one {# tile} other {# tiles}} on average.',
  'wheel.why.solve': 'The answer was {chance, number, percent} certain, with {money} to bank.',
  'wheel.why.buy':
    'The best guess was only {chance, number, percent} likely, and a vowel tells more without risking the turn.',
  'wheel.why.stumped': 'There was no letter to be had, and the coach had no guess.',
  'wheel.why.spin': 'A spin risked {money} for more, and the best consonant was {chance, number, percent} likely.',
  'wheel.why.solution': 'That solution was {chance, number, percent} likely.',
  'wheel.why.longShot': 'That solution was a very long shot.',
} as const;
