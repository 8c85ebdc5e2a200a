// Toss-up for the peers: everyone answers in private, the last answer reveals the word, and `next` deals another.
const start = (words) => ({ words, round: 1, revealed: false, answered: 0, answers: {}, totals: {} });

function answer(G, player, text) {
  const right = text === G.words[G.round - 1];
  G.answers[player] = { text, right };
  G.totals[player] = (G.totals[player] ?? 0) + (right ? 100 : 0);
  G.answered++;
}

function next(G) {
  Object.assign(G, { round: G.round + 1, revealed: false, answered: 0, answers: {} });
}

/** The board, and one player's own answer: no more than a Primetime phone is shown. */
function viewOf({ words, round, revealed, answers, totals }, player) {
  const board = [...words[round - 1]].map((letter) => (revealed ? letter : null));
  return { round, revealed, board, clue: 'A word of the lesson', own: answers[player], total: totals[player] };
}

/** A move of boardgame.io's that any player may make at any time, unseen. */
const unseen = (move) => ({ client: false, redact: true, ignoreStaleStateID: true, move });

const game = {
  name: 'tossup',
  disableUndo: true,
  setup: () => start([]),
  playerView: ({ G, playerID }) => (G.words.length > 0 ? viewOf(G, playerID) : {}),
  turn: { activePlayers: { all: null } },
  moves: {
    words: unseen((_context, words) => start(words)),
    next: unseen(({ G }) => next(G)),
    answer: unseen(({ G, ctx, playerID }, text) => {
      answer(G, playerID, text);
      G.revealed = G.answered === ctx.numPlayers;
    }),
  },
};

function serveOnWs(port, ready) {
  const sockets = [];
  let G;
  const tell = (player) => sockets[player].send(JSON.stringify(viewOf(G, player)));
  new (require('ws').WebSocketServer)({ host: '127.0.0.1', port }, ready).on('connection', (socket) => {
    const player = sockets.push(socket) - 1;
    socket.on('message', (bytes) => {
      const [move, value] = JSON.parse(bytes);
      if (move === 'words') G = start(value);
      if (move === 'next') next(G);
      if (move === 'answer') answer(G, player, value);
      G.revealed = G.answered === sockets.length;
      if (move === 'answer' && !G.revealed) tell(player);
      else for (const each of sockets.keys()) tell(each);
    });
  });
}

module.exports = { game, serveOnWs };
