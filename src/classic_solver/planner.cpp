#include "classic_solver/planner.hpp"

#include <array>

namespace rockfall::classic_solver {

Planner::Planner(const Walker& walker, const Survey& survey, const Appraiser& appraiser,
                 const Route& guide, std::vector<Task>& plan)
    : walker_(walker),
      board_(walker.board()),
      scene_(survey),
      appraiser_(appraiser),
      guide_(guide),
      random_(walker.tools.random),
      plan_(plan),
      careful_(random_.percent(50)) {}

void Planner::choose() {
  struct Tactic {
    bool (Planner::*plan)();
    int weight;
  };
  const auto if_any = [&](int weight, auto... kinds) {
    return (scene_.count(kinds) + ...) > 0 ? weight : 0;
  };
  const int lacking = walker_.diamonds_lacking();
  const bool can_go_on = lacking > 0 ? scene_.diamonds()[0] > 0 : scene_.exit_depth() == 0;
  const bool is_short = lacking > scene_.diamonds()[0];
  const bool is_barred = is_short || scene_.exit_depth() > 0;
  const int hunting = std::max(if_any(is_short ? 50 : 8, Role::butterfly),
                               if_any(is_barred ? 20 : 5, Role::firefly));
  const State& state = walker_.state();
  const bool may_turn_gravity = state.gravity.suspended || state.gravity.timer > 0 ||
                                walker_.tools.prospects.possible[Element::gravity_switch];
  const bool has_tool =
      state.hammer.held || board_.holds(walker_.miner(), Element::miner_with_launcher);
  const std::array<Tactic, 19> tactics{{
      {&Planner::collect, can_go_on ? 70 : 0},
      {&Planner::follow, walker_.trail.guided < guide_.size() ? 150 : 0},
      {&Planner::roam, 12},
      {&Planner::fidget, 25},
      {&Planner::pause, 8},
      {&Planner::tunnel, 6},
      {&Planner::undermine, 15},
      {&Planner::push, 15},
      {&Planner::use, 1 + if_any(15, Role::pickup, Role::device) + if_any(60, Role::door)},
      {&Planner::ambush, hunting},
      {&Planner::release, if_any(10, Role::butterfly, Role::firefly)},
      {&Planner::serve_sieve, if_any(is_short ? 25 : 5, Role::sieve)},
      {&Planner::fetch_boulder,
       is_short && scene_.can_mill_boulders() ? if_any(30, Role::sieve) : 0},
      {&Planner::move_box, if_any(30, Role::box)},
      {&Planner::bomb, board_.holds(walker_.miner(), Element::miner_with_bomb) ? 50 : 0},
      {&Planner::unlock, if_any(is_barred ? 150 : 30, Role::door)},
      {&Planner::jump, if_any(is_barred ? 200 : 40, Role::teleporter)},
      {&Planner::turn_gravity, may_turn_gravity ? 80 : 0},
      {&Planner::wield, has_tool ? 40 : 0},
  }};
  int total = 0;
  for (const Tactic& tactic : tactics) {
    total += tactic.weight;
  }
  for (bool planned = false; !planned;) {
    plan_.clear();
    int draw = random_.below(total);
    const auto chosen = std::ranges::find_if(
        tactics, [&](const Tactic& tactic) { return (draw -= tactic.weight) < 0; });
    planned = (this->*chosen->plan)();
  }
}

Spot Planner::anywhere() {
  return scene_.sets().member(scene_.reach(), random_.below(scene_.cells_in_reach()));
}

// The exit or a diamond, if the miner needs it and cannot walk to it.
Spot Planner::out_of_reach() {
  const bool is_short = walker_.diamonds_lacking() > scene_.diamonds()[0];
  const Role role =
      scene_.exit_depth() > 0 && (!is_short || random_.percent(40)) ? Role::exit : Role::diamond;
  for (int tries = 0; tries < 4 && scene_.count(role) > 0; ++tries) {
    if (const Spot at = any_of(role); !in_reach(at)) {
      return at;
    }
  }
  return anywhere();
}

Spot Planner::any_of(Role role) {
  const int count = scene_.count(role);
  return count == 0 ? nowhere : scene_.sets().member(scene_.cells(role), random_.below(count));
}

void Planner::go(Spot target, bool snap) {
  plan_.push_back(
      {.kind = Task::Kind::go, .target = target, .command = {.fire = snap}, .careful = careful_});
}

void Planner::hold(Command command, int count) {
  plan_.push_back({.kind = Task::Kind::hold, .count = count, .command = command});
}

void Planner::lurk(Spot rock) {
  plan_.push_back(
      {.kind = Task::Kind::lurk, .target = rock, .careful = random_.percent(60), .whim = 15});
}

bool Planner::collect() {
  plan_.push_back({.kind = Task::Kind::collect,
                   .count = few(24),
                   .command = {.fire = random_.percent(15)},
                   .careful = careful_,
                   .whim = random_.percent(50) ? 0 : random_.below(60)});
  return true;
}

bool Planner::follow() {
  constexpr std::array deeds{Deed::nothing, Deed::nothing, Deed::walk,
                             Deed::dig,     Deed::loosen,  Deed::take};
  const int left = static_cast<int>(guide_.size() - walker_.trail.guided);
  if (random_.percent(30)) {
    wait(few(16));
  }
  plan_.push_back({.kind = Task::Kind::follow,
                   .count = random_.percent(30) ? left : std::min(left, random_.between(4, 40)),
                   .careful = careful_,
                   .first = walker_.trail.guided,
                   .least = deeds[random_.below(deeds.size())],
                   .skips_stale = random_.percent(60)});
  return true;
}

bool Planner::roam() {
  const Spot place = pick([](Spot) { return true; });
  go(place == nowhere ? anywhere() : place);
  return true;
}

bool Planner::fidget() {
  plan_.push_back({.kind = Task::Kind::fidget, .count = few(12) + 1});
  return true;
}

bool Planner::pause() {
  const bool grows = scene_.count(Role::amoeba) + scene_.count(Role::sieve) > 0;
  wait(few(grows || random_.percent(20) ? 250 : 30));
  return true;
}

bool Planner::tunnel() {
  if (random_.percent(50)) {
    roam();
  }
  const Direction way = any_way();
  hold({way}, few(40) + 1);
  return true;
}

bool Planner::use() {
  constexpr std::array kinds{Role::pickup, Role::pickup, Role::device, Role::device, Role::exit};
  const Spot thing = any_of(kinds[random_.below(kinds.size())]);
  if (thing == nowhere || std::ranges::none_of(straight_directions, [&](Direction way) {
        return in_reach(beside(thing, way));
      })) {
    return false;
  }
  go(thing, random_.percent(10));
  return true;
}

bool Planner::bomb() {
  const Spot place = pick([&](Spot at) {
    return board_.has(at, classic::trait::soft) &&
           is(beside(at, any_way()),
              set_of(Role::wall, Role::boulder, Role::box, Role::sieve) | roles::flies);
  });
  if (place == nowhere) {
    return false;
  }
  go(place, true);
  go(pick_near(place, [&](Spot at) { return apart(at, place) >= 2; }));
  wait(random_.between(6, 14));
  return plan_[1].target != nowhere;
}

}  // namespace rockfall::classic_solver
