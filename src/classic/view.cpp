// What the rest of the game sees of a classic state.
#include <algorithm>

#include "base/hash.hpp"
#include "cave/limits.hpp"
#include "classic/engine.hpp"

namespace rockfall::classic {
namespace {

int bounded(std::int64_t number) {
  return static_cast<int>(std::clamp<std::int64_t>(number, -limits::score, limits::score));
}

Outcome outcome_of(MinerStatus miner_status) {
  constexpr std::array outcomes{Outcome::playing, Outcome::playing, Outcome::dead, Outcome::timeout,
                                Outcome::won};
  return outcomes[static_cast<std::size_t>(miner_status)];
}

Element disguised(Element element, const Looks& looks) {
  const Thing thing = facts_of(element).look.thing;
  if (element == Element::dirt && looks.dirt != Element::none) {
    return looks.dirt;
  }
  return thing == Thing::growing_wall && looks.growing_wall != Element::none ? looks.growing_wall
                                                                             : element;
}

Tile tile_of(const State& state, Element element) {
  Tile tile = facts_of(disguised(element, state.looks)).look;
  switch (tile.thing) {
    case Thing::magic_wall:
      tile.stage = state.magic_wall == MagicWallState::milling ? 1 : 0;
      break;
    case Thing::fly_switch:
      tile.stage = state.flies_reversed ? 1 : 0;
      break;
    case Thing::wall_switch:
      tile.stage = state.walls_turned ? 1 : 0;
      break;
    case Thing::firefly:
    case Thing::butterfly:
      tile.facing = state.flies_reversed ? opposite(tile.facing) : tile.facing;
      break;
    case Thing::growing_wall:
    case Thing::growing_steel:
      if (state.walls_turned && tile.facing != Direction::none) {
        tile.facing = is_sideways(tile.facing) ? Direction::down : Direction::right;
      }
      break;
    default:
      break;
  }
  return tile;
}

}  // namespace

Status status_of(const State& state) {
  const Outcome outcome = outcome_of(state.miner_status);
  const int seconds = bounded(state.seconds_shown());
  const std::int64_t bonus =
      outcome == Outcome::won ? std::int64_t{seconds} * state.settings.scoring.second_value : 0;
  return {.outcome = outcome,
          .killer = state.killer,
          .miner = state.place_of(state.lead),
          .miner_gone = state.miner_status == MinerStatus::alive && state.absence > 0,
          .steps = state.frames,
          .diamonds = state.diamonds,
          .quota = bounded(state.quota),
          .exit_open = state.quota_met,
          .seconds_left = seconds,
          .score = bounded(state.score + bonus),
          .time_bonus = bounded(bonus),
          .origin = state.origin()};
}

View view_of(const State& state) {
  const Size size = state.board.size();
  const CellBox window =
      state.looks.window.value_or(CellBox{{}, {size.width - 1, size.height - 1}});
  View view{.tiles = Grid<Tile>(window.size()),
            .status = status_of(state),
            .tick = pace_of(state),
            .miner_pace = pace_of(state),
            .tint = state.looks.tint,
            .world = state.looks.world};
  for (const Point place : view.tiles.points()) {
    if (const Point cell = place + window.low; size.contains(cell)) {
      view.tiles[place] = tile_of(state, state.board.element((cell.y * size.width) + cell.x));
    }
  }
  return view;
}

Map map_of(const State& state) {
  Map map(static_cast<std::size_t>(state.board.size().height));
  for (Spot at = 0; at < state.board.size().area(); ++at) {
    map[state.board.point_of(at).y] += symbol_of(state.board.element(at));
  }
  return map;
}

std::uint64_t hash_of(const State& state) {
  Hash hash;
  for (Spot at = 0; at < state.board.size().area(); ++at) {
    hash.add_byte(facts_of(state.board.element(at)).code);
  }
  hash.add_number(static_cast<std::int32_t>(state.score));
  hash.add_number(state.diamonds);
  hash.add_number(static_cast<std::int32_t>(state.clock));
  hash.add_number(static_cast<std::int32_t>(state.miner_status));
  return hash.value();
}

}  // namespace rockfall::classic
