#include "classic_solver/survey.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <utility>

namespace rockfall::classic_solver {

Survey::Survey(const Walker& walker)
    : walker_(walker),
      sets_(walker.state()),
      yields_(yields_of(walker.state().settings, walker.tools.prospects, true)),
      yields_without_wall_(yields_of(walker.state().settings, walker.tools.prospects, false)),
      counted_(walker.board()) {
  cells_.fill(sets_.none());
  rims_.fill(sets_.none());
  reach_ = open_ = gems_ = boulders_ = walls_ = deep_ = sets_.none();
  for (Spot at = 0; at < counted_.size().area(); ++at) {
    tally(at, counted_.element(at), 1);
  }
}

inline void Survey::tally(Spot at, Element element, int change) {
  const Role role = walker_.tools.roles.of(element);
  counts_[static_cast<std::size_t>(role)] += change;
  sets_.toggle(cells_[static_cast<std::size_t>(role)], at);
  yield_ += change * yields_[element];
  yield_without_wall_ += change * yields_without_wall_[element];
  const std::uint64_t hash =
      scramble((static_cast<std::uint64_t>(at) << 8U) + static_cast<std::uint64_t>(element));
  grid_ ^= hash;
  layout_ ^= role == Role::boulder || role == Role::box ? hash : 0;
}

void Survey::take_census() {
  constexpr std::size_t run = 8;
  const Board& board = walker_.board();
  const std::span<const Element> now = board.elements();
  const std::span<const Element> before = counted_.elements();
  for (std::size_t first = 0; first < now.size(); first += run) {
    if (first + run <= now.size() && std::memcmp(&now[first], &before[first], run) == 0) {
      continue;
    }
    for (std::size_t index = first; index < std::min(first + run, now.size()); ++index) {
      if (now[index] != before[index]) {
        const auto at = static_cast<Spot>(index);
        tally(at, counted_.element(at), -1);
        tally(at, board.element(at), 1);
      }
    }
  }
  counted_ = board;
}

void Survey::gather(RoleSet wanted, CellSet& into) const {
  std::ranges::fill(into, 0);
  for (; wanted != 0; wanted &= wanted - 1) {
    const auto role = static_cast<std::size_t>(std::countr_zero(wanted));
    if (counts_[role] > 0) {
      std::ranges::transform(into, cells_[role], into.begin(), std::bit_or{});
    }
  }
}

// Floods the cave again and again, each time getting past one more obstacle.
void Survey::sound_depths() {
  const bool blasts = count(Role::firefly) + count(Role::butterfly) + count(Role::pickup) > 0 ||
                      walker_.board().holds(walker_.miner(), Element::miner_with_bomb);
  gather(roles::walkable | roles::passing | roles::flies | set_of(Role::miner), open_);
  gather(set_of(Role::diamond, Role::coming_diamond), gems_);
  gather(set_of(Role::boulder, Role::box, Role::device, Role::locked_diamond) | roles::gates,
         boulders_);
  gather(blasts ? set_of(Role::wall, Role::sieve, Role::amoeba) : set_of(Role::amoeba), walls_);
  std::ranges::fill(deep_, 0);
  sets_.toggle(deep_, walker_.miner());
  diamonds_ = butterflies_ = {};
  exit_depth_ = depths - 1;
  const int all_gems = count(Role::diamond) + count(Role::coming_diamond);
  const int wanted = std::min(all_gems, 2 * walker_.diamonds_lacking());
  int gems = 0;
  int flies = 0;
  for (int depth = 0; depth < depths - 1; ++depth) {
    sets_.flood(deep_, open_);
    walker_.tools.meter.add_cells(deep_.size() * 16);
    if (depth == 0) {
      reach_ = deep_;
      cells_in_reach_ = count_common(reach_, reach_);
    }
    CellSet& rim = rims_[depth % rims_.size()];
    sets_.surround(deep_, rim);
    diamonds_[depth] = count_common(deep_, gems_) - gems;
    gems += diamonds_[depth];
    butterflies_[depth] =
        flies < count(Role::butterfly) ? count_common(deep_, cells(Role::butterfly)) - flies : 0;
    flies += butterflies_[depth];
    if (depth < exit_depth_ && count_common(rim, cells(Role::exit)) > 0) {
      exit_depth_ = depth;
    }
    if (exit_depth_ <= depth && gems >= wanted &&
        (gems >= walker_.diamonds_lacking() || flies == count(Role::butterfly))) {
      break;
    }
    // A teleporter may lead to any other.
    if (const CellSet& teleporters = cells(Role::teleporter);
        count(Role::teleporter) > 0 && count_common(rim, teleporters) > 0) {
      std::ranges::transform(deep_, teleporters, deep_.begin(), std::bit_or{});
    }
    const CellSet& old_rim = rims_[(depth + 1) % rims_.size()];
    for (std::size_t index = 0; index < deep_.size(); ++index) {
      deep_[index] |=
          (rim[index] & boulders_[index]) | (depth >= 2 ? old_rim[index] & walls_[index] : 0);
    }
  }
  diamonds_.back() = all_gems - gems;
  butterflies_.back() = count(Role::butterfly) - flies;
}

void Survey::look() {
  take_census();
  // The search often looks twice running at one position.
  const std::pair looked_at(grid_, walker_.diamonds_lacking());
  if (std::exchange(last_look_, looked_at) != looked_at || miner_ != walker_.miner()) {
    miner_ = walker_.miner();
    sound_depths();
  }
}

std::int64_t Survey::most_diamonds() const {
  return walker_.state().magic_wall == classic::MagicWallState::spent ? yield_without_wall_
                                                                      : yield_;
}

bool Survey::can_mill_boulders() const {
  return yields_[Element::boulder] > yields_without_wall_[Element::boulder] &&
         walker_.state().magic_wall != classic::MagicWallState::spent;
}

}  // namespace rockfall::classic_solver
