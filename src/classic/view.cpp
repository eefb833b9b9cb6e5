// What the rest of the game sees of a classic state.
#include <algorithm>

#include "base/hash.hpp"
#include "cave/limits.hpp"
#include "classic/engine.hpp"
#include "classic/flies.hpp"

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
  Element disguise = Element::none;
  if (element == Element::dirt) {
    disguise = looks.dirt;
  } else if (element == Element::second_amoeba) {
    disguise = looks.second_amoeba;
  } else if (facts_of(element).look.thing == Thing::growing_wall) {
    disguise = looks.growing_wall;
  }
  const Element shown = disguise == Element::none ? element : disguise;
  if (has_trait(shown, trait::masked)) {
    return shown == Element::waiting_boulder ? Element::boulder : Element::wall;
  }
  return shown;
}

GravitySwitch stage_of(const Gravity& gravity) {
  if (gravity.armed) {
    return GravitySwitch::armed;
  }
  return gravity.timer > 0 ? GravitySwitch::counting_down : GravitySwitch::spent;
}

// A switch, and what it works, show how it is set.
int stage_shown(const State& state, Tile tile) {
  constexpr std::int64_t slowest_biters = 3;
  switch (tile.thing) {
    case Thing::magic_wall:
      return state.magic_wall == MagicWallState::milling ? 1 : 0;
    case Thing::fly_switch:
      return state.flies_reversed ? 1 : 0;
    case Thing::wall_switch:
      return state.walls_turned ? 1 : 0;
    case Thing::replicator:
    case Thing::replicator_switch:
      return state.replicators_on ? 1 : 0;
    case Thing::belt:
    case Thing::belt_switch:
      return state.belts_on ? 1 : 0;
    case Thing::belt_reverser:
      return state.belts_reversed ? 1 : 0;
    case Thing::biter_switch:
      return static_cast<int>(std::clamp<std::int64_t>(state.biters.delay, 0, slowest_biters));
    case Thing::gravity_switch:
      return static_cast<int>(stage_of(state.gravity));
    default:
      return tile.stage;
  }
}

Direction facing_shown(const State& state, Element element) {
  const Tile tile = facts_of(element).look;
  switch (tile.thing) {
    case Thing::growing_wall:
    case Thing::growing_steel:
      if (state.walls_turned && tile.facing != Direction::none) {
        return is_sideways(tile.facing) ? Direction::down : Direction::right;
      }
      return tile.facing;
    case Thing::belt:
      return state.belts_reversed ? opposite(tile.facing) : tile.facing;
    case Thing::gravity_switch:
      return state.gravity.timer > 0 ? state.gravity.next : state.board.gravity().under;
    case Thing::replicator:
      return state.board.gravity().under;
    default:
      return state.flies_reversed && steers(element) ? opposite(tile.facing) : tile.facing;
  }
}

Tile tile_of(const State& state, Element element) {
  const Element shown = disguised(element, state.looks);
  Tile tile = facts_of(shown).look;
  tile.stage = static_cast<std::uint8_t>(stage_shown(state, tile));
  tile.facing = facing_shown(state, shown);
  return tile;
}

// The later elements add to the hash only once they have made a difference.
void hash_belongings(const State& state, Hash& hash) {
  const int quarter_turns = static_cast<int>(state.board.gravity().under) % 4;
  const std::array numbers{state.keys[0], state.keys[1], state.keys[2],
                           static_cast<std::int32_t>(state.skeletons), quarter_turns};
  if (numbers != decltype(numbers){}) {
    for (const std::int32_t number : numbers) {
      hash.add_number(number);
    }
  }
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
          .origin = state.origin(),
          .gravity = state.board.gravity().under,
          .belongings = {state.keys, bounded(state.skeletons), state.hammer.held}};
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

Elements elements_of(const State& state) {
  Elements elements(state.board.size());
  std::ranges::copy(state.board.elements(), elements.values().begin());
  return elements;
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
  hash_belongings(state, hash);
  return hash.value();
}

}  // namespace rockfall::classic
