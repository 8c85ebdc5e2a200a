// The peers' servers, on loopback: `node peers.cjs NAME PORT`. Each plays Hi-Lo with the view that Primetime shows,
// and Toss-up by `tossup.cjs`.
const tossup = require('./tossup.cjs');

const KEPT = 24;
const start = (number) => ({ secret: number, low: 1, high: 100, count: 0, guesses: [], winner: null, last: null });

function guess(G, seat, number) {
  const outside = number < 1 || number > 100;
  const type = outside ? 'outside' : number === G.secret ? 'correct' : number < G.secret ? 'low' : 'high';
  if (type === 'low') G.low = Math.max(G.low, number + 1);
  if (type === 'high') G.high = Math.min(G.high, number - 1);
  if (type === 'correct') G.winner = seat;
  G.last = { type, seat, number };
  if (G.guesses.push({ type, seat, number }) > KEPT) G.guesses.shift();
  G.count++;
}

/** The game for boardgame.io, with its undo history off, which is its fastest setting. */
const game = {
  name: 'hilo',
  seed: 'rooms',
  disableUndo: true,
  setup: ({ random }) => start(random.Die(100)),
  playerView: ({ G: { secret: _, ...view } }) => view,
  moves: { guess: { client: false, move: ({ G, playerID }, number) => guess(G, Number(playerID), number) } },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => G.winner !== null || undefined,
};

const SERVERS = {
  'boardgame.io'(port, ready) {
    const server = require('boardgame.io/server').Server({ games: [game, tossup.game], origins: [] });
    const listen = server.app.listen.bind(server.app);
    server.app.listen = (_, listening) => listen(port, '127.0.0.1', listening);
    server.run(port, ready);
  },
  'ws-tossup': tossup.serveOnWs,
  ws(port, ready) {
    const rooms = new Map();
    const server = new (require('ws').WebSocketServer)({ host: '127.0.0.1', port }, ready);
    server.on('connection', (socket, { url }) => {
      if (!rooms.has(url)) rooms.set(url, { G: start(42), sockets: [] });
      const { G, sockets } = rooms.get(url);
      const seat = sockets.push(socket) - 1;
      socket.on('message', (text) => {
        guess(G, seat, JSON.parse(text).number);
        const view = JSON.stringify({ ...G, secret: undefined });
        for (const each of sockets) each.send(view);
      });
    });
  },
};

module.exports = { game };
if (require.main === module) SERVERS[process.argv[2]](Number(process.argv[3]), () => console.log('ready'));
