#include "survey/classic_positions.hpp"

#include <algorithm>
#include <span>

#include "base/random.hpp"
#include "format/any_cave.hpp"
#include "format/set_info.hpp"

namespace rockfall::survey {
namespace {

// The first move of a shortest walk to a diamond, or to the exit once it is open.
Direction way_to_nearest_goal(const View& view) {
  const Thing goal = view.status.exit_open ? Thing::exit : Thing::diamond;
  Grid<Direction> first_moves(view.tiles.size());
  std::vector<Point> reached{view.status.miner};
  for (std::size_t index = 0; index < reached.size(); ++index) {
    for (const Direction way : straight_directions) {
      const Point next = reached[index] + way;
      if (!view.tiles.contains(next) || first_moves[next] != Direction::none) {
        continue;
      }
      first_moves[next] = index == 0 ? way : first_moves[reached[index]];
      const Thing thing = view.tiles[next].thing;
      if (thing == goal) {
        return first_moves[next];
      }
      if (thing == Thing::space || thing == Thing::dirt || thing == Thing::diamond) {
        reached.push_back(next);
      }
    }
  }
  return Direction::none;
}

// Leaves the game as it is if the moves would end it.
void play_on(play::Game& game, std::span<const Command> moves) {
  play::Game later = game;
  Events events;
  for (const Command command : moves) {
    later.advance(command, events);
  }
  const auto is_death = [](const Event& event) { return event.kind == EventKind::died; };
  if (later.status().outcome == Outcome::playing && std::ranges::none_of(events, is_death)) {
    game = later;
  }
}

play::Game wander_from(const play::KnownWin& known, Random& random) {
  constexpr int most_moves = 30;
  constexpr int slips_one_in = 3;
  constexpr int longest_turn = 3;
  play::Game game = known.from;
  while (game.awaits_miner() && !game.halted()) {
    Events events;
    game.advance({}, events);
  }
  const int size = static_cast<int>(known.moves.size());
  const int hatched = std::min(game.status().steps, size - 1);
  play_on(game, std::span(known.moves).subspan(hatched, random.below(size - hatched)));
  for (int left = random.between(1, most_moves); left > 0; --left) {
    Moves turn(random.between(1, longest_turn));
    turn.front().direction = random.below(slips_one_in) == 0
                                 ? straight_directions[random.below(straight_directions.size())]
                                 : way_to_nearest_goal(game.view());
    play_on(game, turn);
  }
  return game;
}

}  // namespace

std::vector<ClassicPosition> sloppy_classic_positions(const std::vector<format::CaveEntry>& caves,
                                                      int count) {
  std::vector<play::KnownWin> wins;
  for (const format::CaveEntry& entry : caves) {
    const std::vector<const format::Section*> replays = format::replays_in(*entry.section);
    if (replays.empty() || !format::is_classic(*entry.section)) {
      continue;
    }
    const format::ReplayInfo info = format::read_replay_info(*replays.front());
    const Result<AnyCave> cave = format::read_any_cave(entry, info.level, info.seed);
    const Result<Moves> moves = format::read_replay(*replays.front());
    if (cave && moves && play::replay(*cave, *moves).status().outcome == Outcome::won) {
      wins.push_back({play::Game(*cave), *moves});
    }
  }
  std::vector<ClassicPosition> positions;
  Random random(1);
  for (int index = 0; index < count && !wins.empty(); ++index) {
    const play::KnownWin& known = wins[index % wins.size()];
    positions.push_back({wander_from(known, random), known});
  }
  return positions;
}

}  // namespace rockfall::survey
