// Rooms that each move at a steady pace, and what that costs their server.
import { setTimeout as pause } from 'node:timers/promises';
import type { Contender, Table } from './contenders.ts';

export interface Load {
  readonly rooms: number;
  readonly connections: number;
  readonly everyMs: number;
  /** The moves in each room before measuring starts, and while it lasts. */
  readonly warmUp: number;
  readonly moves: number;
}

const OPENING_AT_ONCE = 20;

export async function openTables(server: Contender, { rooms, connections }: Pick<Load, 'rooms' | 'connections'>) {
  const tables: Table[] = [];
  while (tables.length < rooms) {
    const length = Math.min(OPENING_AT_ONCE, rooms - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, () => server.open(connections)))));
  }
  return tables;
}

/** Latency runs from when a move was due, so that a server that falls behind is charged for the wait. */
export async function drive(server: Contender, tables: readonly Table[], everyMs: number, moves: number) {
  const latencies: number[] = [];
  const before = await server.usage();
  const start = performance.now();
  async function play(table: Table, place: number) {
    for (let move = 0; move < moves; move++) {
      const due = start + (move + place / tables.length) * everyMs;
      if (due > performance.now()) await pause(due - performance.now());
      const sent = Math.min(due, performance.now());
      await table.move();
      latencies.push(performance.now() - sent);
    }
  }
  await Promise.all(tables.map(play));
  const { cpu, rss } = await server.usage();
  latencies.sort((a, b) => a - b);
  const at = (share: number) => latencies[Math.floor(share * (latencies.length - 1))] as number;
  return { cpuPerMove: (cpu - before.cpu) / latencies.length, median: at(0.5), p99: at(0.99), rss };
}

/** Measures a server under a load, and stops it. */
export async function measure(server: Contender, load: Load) {
  const tables = await openTables(server, load);
  await drive(server, tables, load.everyMs, load.warmUp);
  const result = await drive(server, tables, load.everyMs, load.moves);
  for (const table of tables) table.close();
  await server.stop();
  return result;
}

/** The moves in each room for which one server has the machine. */
const TURN = 2;

/** Gives each server's CPU time a move, and stops them. They take short turns, so other work falls on all alike. */
export async function inTurns(servers: readonly Contender[], load: Load): Promise<number[]> {
  const entrants = [];
  for (const server of servers) entrants.push({ server, tables: await openTables(server, load), cost: 0 });
  for (const { server, tables } of entrants) await drive(server, tables, load.everyMs, load.warmUp);
  for (let made = 0; made < load.moves; made += TURN) {
    for (const entrant of entrants) {
      const { cpuPerMove } = await drive(entrant.server, entrant.tables, load.everyMs, TURN);
      entrant.cost += (cpuPerMove * TURN) / load.moves;
    }
  }
  for (const { server, tables } of entrants) {
    for (const table of tables) table.close();
    await server.stop();
  }
  return entrants.map(({ cost }) => cost);
}
