// A player of your own. Try it:  primetime simulate strikes --bot examples/my-bot.js
// It is given what the contestants can see, and returns its move.
export default function myBot(view, { game, random, coach }) {
  if (game !== 'strikes') return coach('medium');
  if (view.hand === null) return { type: 'pick' };

  // Any unlit position where this digit has not already missed. Can you get closer to the best play?
  const missed = (position) => view.misses.some((miss) => miss.digit === view.hand && miss.position === position);
  const positions = [0, 1, 2, 3, 4].filter((position) => view.panel[position] === null && !missed(position));
  return { type: 'place', position: positions[Math.floor(random() * positions.length)] };
}
