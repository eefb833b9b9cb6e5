// Frame 0: the start grid, and the state that goes with it.
#include <algorithm>

#include "classic/engine.hpp"
#include "classic/start_grid_builder.hpp"
#include "classic/timing.hpp"

namespace rockfall::classic {
namespace {

Pieces rolled_base(const Cave& cave, Twister& random, C64Random& c64) {
  const bool patterned = cave.mixture_seed >= 0;
  int seed = cave.mixture_seed;
  if (!patterned) {
    seed = random.pick(C64Random::byte);
    seed += random.pick(C64Random::byte) * C64Random::byte;
  }
  c64 = C64Random(seed);
  Pieces cells(cave.size, cave.border);
  for (int y = 1; y < cave.size.height - 1; ++y) {
    for (int x = 0; x < cave.size.width; ++x) {
      const int roll = patterned ? c64.next() : random.pick(C64Random::byte);
      if (x > 0 && x < cave.size.width - 1) {
        cells[{x, y}] = choose(cave.mixture, roll);
      }
    }
  }
  return cells;
}

// Play goes on with both generators as this leaves them.
Pieces build(const Cave& cave, Twister& random, C64Random& c64) {
  constexpr int seed_with_map = 30;
  c64 = C64Random(seed_with_map);
  StartGridBuilder builder{cave.map ? *cave.map : rolled_base(cave, random, c64),
                           cave.settings.edges, random};
  for (const Drawing& drawing : cave.drawings) {
    paint(builder, drawing);
  }
  return std::move(builder.cells);
}

int animation_load_of(const Pieces& cells) {
  constexpr int per_picture = 2600;
  const auto any = [&](Thing thing) {
    const auto shows = [&](Piece piece) {
      return !piece.fresh && facts_of(piece.element).look.thing == thing;
    };
    return std::ranges::any_of(cells.values(), shows) ? per_picture : 0;
  };
  return any(Thing::firefly) + any(Thing::butterfly) + (2 * any(Thing::amoeba));
}

Spot first_lead(const Board& board, bool first_leads) {
  const int area = board.size().area();
  for (int step = 0; step < area; ++step) {
    if (const Spot at = first_leads ? step : area - 1 - step; board.holds(at, Element::entrance)) {
      return at;
    }
  }
  return 0;
}

void set_switches(State& state) {
  const Settings& settings = state.settings;
  state.flies_reversed = settings.flies.start_reversed;
  state.walls_turned = settings.walls_start_turned;
  state.replicators_on = settings.machines.replicators_on;
  state.belts_on = settings.machines.belts_on;
  state.belts_reversed = settings.machines.belts_reversed;
  state.gravity.armed = settings.gravity.starts_armed;
}

void wind_timers(State& state) {
  const Settings& settings = state.settings;
  state.clock = state.cave_seconds(settings.timing.seconds);
  state.start_timer = state.cave_seconds(settings.timing.hatching_seconds);
  state.amoeba.timer = state.cave_seconds(settings.amoeba.slow_seconds);
  state.second_amoeba.timer = state.cave_seconds(settings.second_amoeba.slow_seconds);
  state.magic_wall_timer = state.cave_seconds(settings.magic_wall.seconds);
  state.biters.delay = settings.biters.delay;
  state.replicators.delay = settings.machines.replicator_delay;
}

}  // namespace

Pieces start_grid(const Cave& cave) {
  Twister random(cave.seed);
  C64Random c64;
  return build(cave, random, c64);
}

State start(const Cave& cave) {
  const Settings& settings = cave.settings;
  State state{.settings = settings, .looks = cave.looks, .random = Twister(cave.seed)};
  const Pieces cells = build(cave, state.random, state.c64_random);
  if (settings.slime.seed != no_slime_seed) {
    state.c64_random = C64Random(settings.slime.seed);
  }
  state.board = Board(cells, settings.edges, settings.gravity.start);
  state.lead = first_lead(state.board, settings.miner.first_leads);
  state.killer = {Thing::miner, state.place_of(state.lead)};
  state.past_leads.fill(static_cast<std::uint16_t>(state.lead));
  state.quota = settings.scoring.quota;
  set_switches(state);
  wind_timers(state);
  state.animation_load = animation_load_of(cells);
  state.frame_length = frame_length(state, state.board.load());
  return state;
}

}  // namespace rockfall::classic
