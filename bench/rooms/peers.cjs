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

/** Gives a function that seats a socket in a room, which it opens if need be. */
function tables() {
  const rooms = new Map();
  return (name, socket) => {
    if (!rooms.has(name)) rooms.set(name, { id: rooms.size, G: start(42), sockets: [] });
    const room = rooms.get(name);
    return { ...room, seat: room.sockets.push(socket) - 1 };
  };
}

function serveOnWs(port, ready, store) {
  const enter = tables();
  new (require('ws').WebSocketServer)({ host: '127.0.0.1', port }, ready).on('connection', (socket, { url }) => {
    const { id, G, sockets, seat } = enter(url, socket);
    socket.on('message', (text) => {
      guess(G, seat, JSON.parse(text).number);
      const view = JSON.stringify({ ...G, secret: undefined });
      store(id * 2 ** 32 + G.count, text, () => {
        for (const each of sockets) each.send(view);
      });
    });
  });
}

/** The least that keeps a move through a power cut: it is shown after a commit, which the moves of 16 ms share. */
function flushingTo(folder) {
  const db = new (require('libsql'))(`${folder}/moves.db`);
  db.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  db.exec('CREATE TABLE moves (key INTEGER PRIMARY KEY, move TEXT)');
  const insert = db.prepare('INSERT INTO moves VALUES (?, ?)');
  const waiting = [];
  function commit() {
    db.exec('BEGIN');
    for (const { key, move } of waiting) insert.run([key, `${move}`]);
    db.exec('COMMIT');
    for (const { show } of waiting.splice(0)) show();
  }
  return (key, move, show) => waiting.push({ key, move, show }) === 1 && setTimeout(commit, 16);
}

const SERVERS = {
  'boardgame.io'(port, ready) {
    const server = require('boardgame.io/server').Server({ games: [game, tossup.game], origins: [] });
    const listen = server.app.listen.bind(server.app);
    server.app.listen = (_, listening) => listen(port, '127.0.0.1', listening);
    server.run(port, ready);
  },
  'ws-tossup': tossup.serveOnWs,
  ws: (port, ready) => serveOnWs(port, ready, (_key, _move, show) => show()),
  'ws-flushing': (port, ready, folder) => serveOnWs(port, ready, flushingTo(folder)),
  'socket.io'(port, ready) {
    const http = require('node:http').createServer().listen(port, '127.0.0.1', ready);
    const server = new (require('socket.io').Server)(http, { transports: ['websocket'] });
    const enter = tables();
    server.on('connection', (socket) => {
      const { room } = socket.handshake.auth;
      const { G, seat } = enter(room, socket);
      socket.join(room);
      socket.on('move', ({ number }) => {
        guess(G, seat, number);
        server.to(room).emit('view', { ...G, secret: undefined });
      });
    });
  },
};

module.exports = { game };
const [name, port, folder] = process.argv.slice(2);
if (require.main === module) SERVERS[name](Number(port), () => console.log('ready'), folder);
