#include "classic_solver/quick_loss.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "classic/timing.hpp"
#include "classic_solver/closure.hpp"

namespace rockfall::classic_solver {
namespace {

// In a larger cave the closure would take too much of a display frame.
constexpr int largest_closed_area = 10'000;
constexpr int never = std::numeric_limits<int>::max();

bool has_no_miner(const Prospects& prospects) {
  return std::ranges::none_of(all_elements, [&](Element element) {
    return prospects.possible[element] && is_or_hatches_miner(element);
  });
}

bool has_no_exit(const Prospects& prospects) {
  return prospects.exit_needs_quota() && !prospects.possible[Element::exit] &&
         !prospects.possible[Element::hidden_exit];
}

// `closure` may be empty, and then every rock counts.
bool lacks_diamonds(const State& state, const Prospects& prospects,
                    const std::vector<May>& closure) {
  const bool quota_is_unsettled = !state.started && state.quota <= 0;
  if (state.quota_met || !prospects.exit_needs_quota()) {
    return false;
  }
  const ByElement<std::int64_t> yields =
      yields_of(state.settings, prospects, state.magic_wall != classic::MagicWallState::spent);
  std::int64_t most = state.diamonds;
  for (Spot at = 0; at < state.board.size().area(); ++at) {
    const Element element = state.board.element(at);
    const bool stuck = !closure.empty() && facts_of(element).behaviour == Behaviour::rest &&
                       (closure[at] & (may::space | may::miner)) == 0;
    most += stuck ? 0 : yields[element];
  }
  // The quota is met only by the diamond that reaches it exactly, so it always takes one.
  return quota_is_unsettled ? most == 0 : most < state.quota || state.diamonds >= state.quota;
}

// The fewest moves in which a miner could touch an exit, and a clock.
struct Nearest {
  int exit = never;
  int clock = never;
};

Nearest nearest_in(const State& state, const Prospects& prospects,
                   const std::vector<May>& closure) {
  std::vector<int> moves(closure.size(), never);
  std::vector<Spot> reached;
  for (Spot at = 0; at < state.board.size().area(); ++at) {
    if (prospects.lone_miner ? is_or_hatches_miner(state.board.element(at))
                             : (closure[at] & may::miner) != 0) {
      moves[at] = 0;
      reached.push_back(at);
    }
  }
  Nearest nearest;
  for (std::size_t index = 0; index < reached.size(); ++index) {
    const Spot at = reached[index];
    for (const Direction way : ways_of(state)) {
      const Spot next = state.board.beside(at, way);
      const int count = moves[at] + 1;
      nearest.exit = std::min(nearest.exit, (closure[next] & may::exit) != 0 ? count : never);
      nearest.clock = std::min(nearest.clock, (closure[next] & may::clock) != 0 ? count : never);
      if ((closure[next] & may::miner) != 0 && moves[next] == never) {
        moves[next] = count;
        reached.push_back(next);
      }
    }
  }
  return nearest;
}

bool lacks_time(const State& state, const Prospects& prospects, Nearest nearest) {
  const classic::Timing& timing = state.settings.timing;
  const Milliseconds quickest_frame = classic::frame_length(state, 0);
  const bool moves_on_the_clock =
      state.started || (prospects.lone_miner && state.board.holds(state.lead, Element::entrance));
  if (!moves_on_the_clock || quickest_frame <= 0 || timing.penalty_seconds < 0 ||
      timing.most_seconds < 0) {
    return false;
  }
  Milliseconds most = state.clock;
  if (nearest.clock != never && (nearest.clock - 1) * quickest_frame < state.clock) {
    if (prospects.made[Element::clock]) {
      return false;
    }
    for (Spot at = 0; at < state.board.size().area(); ++at) {
      if (state.board.holds(at, Element::clock)) {
        most += state.cave_seconds(std::max(0, timing.bonus_seconds));
      }
    }
  }
  return nearest.exit * quickest_frame >= most;
}

}  // namespace

Loss quick_loss_of(const State& state) {
  if (state.miner_status == MinerStatus::exited) {
    return Loss::none;
  }
  if (state.miner_status == MinerStatus::timeout) {
    return Loss::ended;
  }
  const Prospects prospects = prospects_of(state);
  if (!prospects.understood) {
    return Loss::none;
  }
  if (state.doomed || has_no_miner(prospects)) {
    return Loss::ended;
  }
  if (has_no_exit(prospects)) {
    return Loss::no_exit;
  }
  if (state.board.size().area() > largest_closed_area) {
    return lacks_diamonds(state, prospects, {}) ? Loss::too_few_diamonds : Loss::none;
  }
  const std::vector<May> closure = closure_of(state, prospects);
  const Nearest nearest = nearest_in(state, prospects, closure);
  if (nearest.exit == never) {
    return Loss::exit_sealed;
  }
  if (lacks_diamonds(state, prospects, closure)) {
    return Loss::too_few_diamonds;
  }
  return lacks_time(state, prospects, nearest) ? Loss::out_of_time : Loss::none;
}

}  // namespace rockfall::classic_solver
