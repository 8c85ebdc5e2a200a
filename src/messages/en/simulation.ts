// What the library says of a simulation that cannot be run.
export const simulation = {
  'simulation.game': 'The game is one of {choices}.',
  'simulation.games': 'The number of games must be a whole number from 1 to {most, number}.',
  'simulation.entrant': '"{entrant}" cannot play {game}; choose {choices}.',
} as const;
