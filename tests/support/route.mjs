// A cautious player for tests: reads a `state()` and says which way to go.

export const WAYS = { left: [-1, 0], up: [0, -1], right: [1, 0], down: [0, 1] };

export function cellAt(state, x, y) {
  return state.map[y]?.[x] ?? "W";
}

const isRound = (cell) => cell === "r" || cell === "d";

function canRollTo(state, x, y, side) {
  return (
    isRound(cellAt(state, x, y + 1)) &&
    cellAt(state, x + side, y) === " " &&
    cellAt(state, x + side, y + 1) === " "
  );
}

export function rocksAtRest(state) {
  const restless = (x, y) =>
    cellAt(state, x, y + 1) === " " || canRollTo(state, x, y, -1) || canRollTo(state, x, y, 1);
  return state.map.every((row, y) => [...row].every((cell, x) => !isRound(cell) || !restless(x, y)));
}

// Whether leaving (x, y) downwards could let something follow the miner.
function unsafeToDescend(state, x, y) {
  const stacked = (side, row) =>
    isRound(cellAt(state, x + side, row)) && isRound(cellAt(state, x + side, row + 1));
  return isRound(cellAt(state, x, y - 1)) || stacked(-1, y - 1) || stacked(1, y - 1);
}

// The first move of the shortest safe walk to a cell for which `wanted(x, y)` holds, or null.
export function stepTowards(state, wanted) {
  const queue = [{ ...state.miner, first: null }];
  const seen = new Set([`${state.miner.x},${state.miner.y}`]);
  for (const from of queue) {
    for (const [way, [dx, dy]] of Object.entries(WAYS)) {
      const [x, y, first] = [from.x + dx, from.y + dy, from.first ?? way];
      if (seen.has(`${x},${y}`) || (way === "down" && unsafeToDescend(state, from.x, from.y))) {
        continue;
      }
      seen.add(`${x},${y}`);
      if (wanted(x, y)) {
        return first;
      }
      if (" .d".includes(cellAt(state, x, y))) {
        queue.push({ x, y, first });
      }
    }
  }
  return null;
}

// "left", "up", "right" or "down" towards winning, or null to wait.
export function nextMove(state) {
  const goal = state.diamonds < state.quota ? "d" : "X";
  return rocksAtRest(state) ? stepTowards(state, (x, y) => cellAt(state, x, y) === goal) : null;
}

// A way in which the miner can dig several cells, so that one step too many would show.
export function openWay(state) {
  const { x, y } = state.miner;
  const safe = (column) =>
    " .".includes(cellAt(state, column, y)) && ".wW".includes(cellAt(state, column, y - 1));
  return ["left", "right"].find((way) => [1, 2, 3, 4].every((n) => safe(x + n * WAYS[way][0])));
}
