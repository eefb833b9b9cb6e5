#include "classic_solver/appraisal.hpp"

#include <algorithm>
#include <bit>

namespace rockfall::classic_solver {
namespace {

constexpr RoleSet listed = roles::flies | set_of(Role::pickup, Role::device, Role::box, Role::sieve,
                                                 Role::exit, Role::amoeba);

// Counts that are small are told apart exactly, and large ones roughly.
int roughly(int count) {
  constexpr int exact = 4;
  const auto number = static_cast<unsigned>(count);
  const int width = static_cast<int>(std::bit_width(number));
  return count < exact ? count : (2 * width) + static_cast<int>((number >> (width - 2)) & 1U);
}

std::uint64_t key_of(std::uint64_t key, std::initializer_list<int> features) {
  constexpr std::uint64_t multiplier = 1'000'003;
  for (const int feature : features) {
    key = (key * multiplier) + static_cast<std::uint64_t>(feature);
  }
  return scramble(key);
}

}  // namespace

Appraiser::Appraiser(const Walker& walker)
    : walker_(walker),
      reach_(walker.state(), walker.tools.roles, walker.tools.meter),
      yields_(yields_of(walker.state().settings, walker.tools.prospects, true)),
      yields_without_wall_(yields_of(walker.state().settings, walker.tools.prospects, false)) {}

void Appraiser::take_census() {
  const Board& board = walker_.board();
  const Roles& roles = walker_.tools.roles;
  for (std::vector<Spot>& places : places_) {
    places.clear();
  }
  ByElement<int> counts;
  std::uint64_t layout = 0;
  const int area = board.size().area();
  for (Spot at = 0; at < area; ++at) {
    const Element element = board.element(at);
    ++counts[element];
    const auto place = static_cast<std::uint64_t>(at);
    layout += roles.is(element, set_of(Role::boulder, Role::box)) ? place * place * place : 0;
    if (roles.is(element, listed)) {
      places_[static_cast<std::size_t>(roles.of(element))].push_back(at);
    }
  }
  walker_.tools.meter.add_cells(area);
  layout_ = layout;
  counts_ = {};
  most_diamonds_ = 0;
  const ByElement<std::int64_t>& yields =
      walker_.state().magic_wall == classic::MagicWallState::spent ? yields_without_wall_ : yields_;
  for (const Element element : all_elements) {
    counts_[static_cast<std::size_t>(roles.of(element))] += counts[element];
    most_diamonds_ += counts[element] * yields[element];
  }
}

void Appraiser::look() {
  take_census();
  const Board& board = walker_.board();
  int diamonds = 0;
  reach_.spread(board, walker_.miner(), {roles::walkable | roles::passing | roles::flies},
                [&](Spot at) {
                  diamonds += walker_.is(at, set_of(Role::diamond, Role::coming_diamond)) ? 1 : 0;
                  return false;
                });
  diamonds_in_reach_ = diamonds;
  exit_distance_ = -1;
  for (const Spot exit : places(Role::exit)) {
    for (const Direction way : ways_of(walker_.state())) {
      if (const Spot next = board.beside(exit, way);
          reach_.has_reached(next) &&
          (exit_distance_ < 0 || reach_.distance_to(next) < exit_distance_)) {
        exit_distance_ = reach_.distance_to(next);
      }
    }
  }
}

bool Appraiser::is_hopeless() const {
  const Prospects& prospects = walker_.tools.prospects;
  const State& state = walker_.state();
  if (!prospects.understood || !prospects.exit_needs_quota()) {
    return false;
  }
  const bool makes_exits = prospects.made[Element::exit] || prospects.made[Element::hidden_exit];
  if (most_diamonds_ < walker_.diamonds_lacking() || (count(Role::exit) == 0 && !makes_exits)) {
    return true;
  }
  std::int64_t frames = walker_.demands.most_frames - walker_.trail.frames();
  if (count(Role::device) == 0 && !prospects.made[Element::clock] && state.frame_length > 0) {
    // Frames get shorter as the cave empties.
    const Milliseconds spare = state.clock - walker_.least_clock();
    frames = std::min(frames, spare * 9 / 8 / state.frame_length);
  }
  const bool alone = prospects.lone_miner && !state.settings.dolls.catch_diamonds;
  return frames < (alone ? std::max(exit_distance_, walker_.diamonds_lacking()) : 0);
}

// Diamonds that are not there yet, but that could well be made.
int Appraiser::latent_diamonds() const {
  constexpr int of_a_butterfly = 7;
  const bool mills = yields_[Element::boulder] > yields_without_wall_[Element::boulder] &&
                     walker_.state().magic_wall != classic::MagicWallState::spent;
  const bool ripens = count(Role::amoeba) > 0 && yields_[Element::amoeba] > 0;
  return (of_a_butterfly * count(Role::butterfly)) + count(Role::locked_diamond) +
         (mills ? count(Role::boulder) + count(Role::falling_boulder) : 0) +
         (ripens ? walker_.state().settings.amoeba.threshold : 0);
}

int Appraiser::open_sieves() const {
  const Board& board = walker_.board();
  int open = 0;
  for (const Spot sieve : places(Role::sieve)) {
    const Spot below = board.beside(sieve, Direction::down);
    if (board.is_empty(below)) {
      open += board.is_empty(board.beside(below, Direction::down)) ? 3 : 2;
    }
  }
  return open;
}

int Appraiser::amoeba_openings() const {
  int openings = 0;
  for (const Spot amoeba : places(Role::amoeba)) {
    for (const Direction way : straight_directions) {
      openings +=
          walker_.board().has(walker_.board().beside(amoeba, way), classic::trait::soft) ? 1 : 0;
    }
  }
  return openings;
}

Appraisal Appraiser::appraise(Style style) const {
  if (is_hopeless()) {
    return {.hopeless = true};
  }
  const State& state = walker_.state();
  const int lacking = walker_.diamonds_lacking();
  const std::int64_t needed = std::max(1, lacking + state.diamonds - walker_.tools.from.diamonds);
  // How much of what is needed the miner would have with so many more diamonds.
  const auto share_with = [&](int more) {
    return score_unit -
           static_cast<int>(score_unit * std::int64_t{std::max(0, lacking - more)} / needed);
  };
  const int on_board = count(Role::diamond) + count(Role::coming_diamond);
  const int region = static_cast<int>(reach_.reached().size());
  const int sieves = lacking > on_board ? open_sieves() * 64 / std::max(1, count(Role::sieve)) : 0;
  const int held = share_with(0);
  const int in_reach = share_with(diamonds_in_reach_);
  const int made = share_with(on_board);
  Appraisal appraisal;
  appraisal.score = held + in_reach + made + (2 * share_with(on_board + latent_diamonds())) +
                    (can_reach_exit() ? score_unit / 3 : 0) + (8 * roughly(region)) + sieves;

  constexpr int grade = score_unit / 24;
  constexpr std::size_t strides_to_a_group = 16;
  appraisal.group = key_of(
      0, {held / grade, in_reach / grade / 2, made / grade / 2, lacking == 0 ? 1 : 0,
          can_reach_exit() ? 1 : 0, roughly(region) / 2, count(Role::butterfly),
          roughly(count(Role::firefly)), roughly(count(Role::amoeba)) / 2, count(Role::pickup),
          count(Role::device), sieves / 32, static_cast<int>(state.magic_wall),
          state.board.holds(walker_.miner(), Element::miner_with_bomb) ? 1 : 0,
          static_cast<int>(walker_.trail.guided / strides_to_a_group)});
  const Point place = state.board.point_of(walker_.miner());
  appraisal.niche =
      key_of(appraisal.group + (style.by_layout ? layout_ : 0),
             {place.x / style.block, place.y / style.block, state.flies_reversed ? 1 : 0,
              state.walls_turned ? 1 : 0, roughly(amoeba_openings()) / 2, count(Role::wall)});
  return appraisal;
}

}  // namespace rockfall::classic_solver
