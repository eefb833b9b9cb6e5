#include "classic_solver/tactics.hpp"

#include <algorithm>
#include <array>

namespace rockfall::classic_solver {
namespace {

constexpr RoleSet diggable = set_of(Role::dirt, Role::diamond);

// Each tactic adds tasks to the plan, and returns false if it finds no place to apply.
class Planner {
 public:
  Planner(const Walker& walker, const Appraiser& appraiser, const Route& guide,
          std::vector<Task>& plan)
      : walker_(walker),
        board_(walker.board()),
        scene_(appraiser),
        guide_(guide),
        random_(walker.tools.random),
        plan_(plan),
        careful_(random_.percent(50)) {}

  void choose() {
    struct Tactic {
      bool (Planner::*plan)();
      int weight;
    };
    const auto any = [&](auto... kinds) { return (scene_.count(kinds) + ...) > 0; };
    const bool lacks = walker_.diamonds_lacking() > 0;
    const bool can_go_on = lacks ? scene_.diamonds_in_reach() > 0 : scene_.can_reach_exit();
    const bool flies = any(Role::butterfly, Role::firefly);
    const bool hunts =
        any(Role::butterfly) && walker_.diamonds_lacking() > scene_.diamonds_in_reach();
    const std::array<Tactic, 14> tactics{{
        {&Planner::collect, can_go_on ? 100 : 0},
        {&Planner::follow, walker_.trail.guided < guide_.size() ? 150 : 0},
        {&Planner::roam, 12},
        {&Planner::fidget, 10},
        {&Planner::pause, 8},
        {&Planner::tunnel, 6},
        {&Planner::undermine, 15},
        {&Planner::push, 15},
        {&Planner::use, any(Role::pickup, Role::device, Role::exit)
                            ? (any(Role::pickup, Role::device) ? 15 : 1)
                            : 0},
        {&Planner::ambush, flies ? (hunts ? 50 : 12) : 0},
        {&Planner::release, flies ? 10 : 0},
        {&Planner::serve_sieve, any(Role::sieve) ? 20 : 0},
        {&Planner::move_box, any(Role::box) ? 30 : 0},
        {&Planner::bomb, board_.holds(walker_.miner(), Element::miner_with_bomb) ? 50 : 0},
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

 private:
  [[nodiscard]] Spot beside(Spot at, Direction way) const { return board_.beside(at, way); }
  [[nodiscard]] bool is(Spot at, RoleSet wanted) const { return walker_.is(at, wanted); }
  [[nodiscard]] bool in_reach(Spot at) const { return scene_.reach().has_reached(at); }
  Direction any_side() { return random_.percent(50) ? Direction::left : Direction::right; }
  Direction any_way() { return straight_directions[random_.below(straight_directions.size())]; }

  // From 1 to `most`, and mostly small.
  int few(int most) { return 1 + random_.below(1 + random_.below(1 + random_.below(most))); }

  // A cell in reach that suits, more often a near one than a far one.
  template <typename Suits>
  Spot pick(Suits suits) {
    const std::span<const Spot> cells = scene_.reach().reached();
    const int size = static_cast<int>(cells.size());
    int index = (random_.percent(70) ? few(size) : random_.between(1, size)) - 1;
    for (int tried = 0; tried < size; ++tried, index = index + 1 < size ? index + 1 : 0) {
      if (suits(cells[index])) {
        return cells[index];
      }
    }
    return nowhere;
  }

  // Of a few such cells, the one nearest to `place`.
  template <typename Suits>
  Spot pick_near(Spot place, Suits suits) {
    Spot best = pick(suits);
    for (int more = random_.below(8); more > 0 && best != nowhere; --more) {
      const Spot other = pick(suits);
      best = apart(other, place) < apart(best, place) ? other : best;
    }
    return best;
  }

  [[nodiscard]] int apart(Spot one, Spot other) const {
    return distance(board_.point_of(one), board_.point_of(other));
  }

  Spot any_of(Role role) {
    const std::vector<Spot>& places = scene_.places(role);
    return places.empty() ? nowhere : places[random_.below(static_cast<int>(places.size()))];
  }

  void go(Spot target, bool snap = false) {
    plan_.push_back(
        {.kind = Task::Kind::go, .target = target, .command = {.fire = snap}, .careful = careful_});
  }
  void hold(Command command, int count) {
    plan_.push_back({.kind = Task::Kind::hold, .count = count, .command = command});
  }
  void wait(int frames) { plan_.push_back({.kind = Task::Kind::wait, .count = frames}); }
  void lurk(Spot rock) { plan_.push_back({.kind = Task::Kind::lurk, .target = rock, .whim = 15}); }

  bool collect() {
    plan_.push_back({.kind = Task::Kind::collect,
                     .count = few(24),
                     .command = {.fire = random_.percent(15)},
                     .careful = careful_,
                     .whim = random_.percent(50) ? 0 : random_.below(60)});
    return true;
  }

  bool follow() {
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

  bool roam() {
    go(pick([](Spot) { return true; }));
    return true;
  }

  bool fidget() {
    plan_.push_back({.kind = Task::Kind::fidget, .count = few(12) + 1});
    return true;
  }

  bool pause() {
    const bool grows = scene_.count(Role::amoeba) + scene_.count(Role::sieve) > 0;
    wait(few(grows || random_.percent(20) ? 250 : 30));
    return true;
  }

  bool tunnel() {
    if (random_.percent(50)) {
      roam();
    }
    const Direction way = any_way();
    hold({way}, few(40) + 1);
    return true;
  }

  bool undermine() {
    const bool rolls = random_.percent(25);
    const Direction side = any_side();
    const Spot prop = pick([&](Spot at) {
      const Spot above = beside(at, Direction::up);
      return is(at, diggable) &&
             (rolls ? is(beside(at, side), roles::rocks) : is(above, roles::rocks));
    });
    if (prop == nowhere) {
      return false;
    }
    const bool snap = random_.percent(40);
    go(prop, snap);
    if (!snap) {
      hold({rolls ? any_way() : side}, few(20));
    }
    wait(few(10) - 1);
    return true;
  }

  bool push() {
    const Direction side = any_side();
    const Spot stand = pick([&](Spot at) {
      const Spot beyond = beside(beside(at, side), side);
      return is(beside(at, side), set_of(Role::boulder)) &&
             (board_.is_empty(beyond) || (is(beyond, diggable) && in_reach(beyond)));
    });
    if (stand == nowhere) {
      return false;
    }
    const int count = few(12);
    const Spot beyond = beside(beside(stand, side), side);
    clear_run(beyond, side, count);
    go(stand);
    const bool hunts = scene_.count(Role::butterfly) + scene_.count(Role::firefly) > 0;
    if (hunts && board_.is_empty(beside(beyond, Direction::down)) && random_.percent(50)) {
      lurk(beyond);
    }
    hold({side, count == 1 && random_.percent(20)}, count);
    return true;
  }

  // Digs out the cells into which something is to be pushed.
  void clear_run(Spot first, Direction way, int length) {
    for (Spot at = first; length-- > 0 && in_reach(at); at = beside(at, way)) {
      if (is(at, diggable)) {
        go(at);
      }
    }
  }

  bool move_box() {
    const Spot box = any_of(Role::box);
    const Direction way = any_way();
    if (!in_reach(beside(box, opposite(way))) ||
        !is(beside(box, way), roles::walkable | set_of(Role::miner))) {
      return false;
    }
    const int count = few(8);
    clear_run(beside(box, way), way, count);
    Spot stand = beside(box, opposite(way));
    for (int pushes = 0; pushes < count; ++pushes, stand = beside(stand, way)) {
      go(stand);
      hold({way, true}, 1);
    }
    return true;
  }

  bool use() {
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

  // A cell that a fly passes, or next to one, where the miner can break into its round.
  Spot way_in_to_fly() {
    const bool rich = scene_.count(Role::butterfly) > 0 &&
                      (scene_.count(Role::firefly) == 0 || random_.percent(75));
    const Role kind = rich ? Role::butterfly : Role::firefly;
    Spot fly = any_of(kind);
    for (int more = random_.below(4); more > 0; --more) {
      const Spot other = any_of(kind);
      fly = apart(other, walker_.miner()) < apart(fly, walker_.miner()) ? other : fly;
    }
    std::array<Spot, 24> track{};
    foresee_track(walker_.state(), walker_.tools.roles, fly, track);
    for (int tries = 0; tries < 8; ++tries) {
      const Spot passed = track[random_.below(track.size())];
      if (const Spot next = beside(passed, any_way()); in_reach(next) && is(next, diggable)) {
        return next;
      }
    }
    return in_reach(track.back()) ? track.back() : nowhere;
  }

  // Flies follow the tunnels that the miner digs, so this one leads from a fly to amoeba, or away.
  bool release() {
    const Spot opening = way_in_to_fly();
    if (opening == nowhere) {
      return false;
    }
    Spot bait = nowhere;
    if (scene_.count(Role::amoeba) > 0) {
      bait = pick([&](Spot at) { return is(beside(at, any_way()), set_of(Role::amoeba)); });
    }
    const bool bait_first = random_.percent(50);
    if (bait != nowhere && bait_first) {
      go(bait);
    }
    go(opening, random_.percent(40));
    if (bait != nowhere && !bait_first) {
      go(bait);
    }
    roam();
    wait(few(60));
    return true;
  }

  // Digs a shaft up to a rock, and leaves the miner under the rock. Returns the way to step aside.
  Direction dig_shaft(Spot top, int depth) {
    Spot bottom = top;
    for (; depth > 0 && in_reach(beside(bottom, Direction::down)); --depth) {
      bottom = beside(bottom, Direction::down);
    }
    go(bottom);
    go(top);
    const Direction side = any_side();
    return is(beside(top, side), roles::walkable) ? side : opposite(side);
  }

  bool ambush() {
    const Spot opening = way_in_to_fly();
    if (opening == nowhere) {
      return false;
    }
    const Spot top = pick_near(opening, [&](Spot at) {
      return is(at, diggable | set_of(Role::miner)) &&
             is(beside(at, Direction::up), roles::rocks) && in_reach(beside(at, Direction::down));
    });
    if (top == nowhere) {
      return false;
    }
    const Spot rock = beside(top, Direction::up);
    const Direction side = any_side();
    if (board_.is_empty(beside(top, Direction::down)) && in_reach(beside(top, side)) &&
        random_.percent(60)) {
      go(beside(top, side));
      lurk(rock);
      hold({opposite(side), true}, 1);
      hold({side}, random_.below(2));
    } else {
      if (is(opening, diggable) && random_.percent(80)) {
        go(opening);
      }
      const Direction aside = dig_shaft(top, few(8) + random_.below(3));
      lurk(rock);
      hold({aside}, 2);
    }
    wait(random_.between(2, 10));
    return true;
  }

  // Makes room under a magic wall or slime, or sends rocks down into it.
  bool serve_sieve() {
    const Spot sieve = any_of(Role::sieve);
    const bool feeds = random_.percent(50);
    Spot at = sieve;
    if (feeds && random_.percent(50)) {
      int depth = -1;
      for (; in_reach(beside(at, Direction::up)) && depth < board_.size().height; ++depth) {
        at = beside(at, Direction::up);
      }
      if (depth < 0 || !is(beside(at, Direction::up), roles::rocks)) {
        return false;
      }
      const Direction aside = dig_shaft(at, depth);
      hold({aside}, few(10));
      wait(few(10));
      return true;
    }
    for (int rows = few(5); rows > 0; --rows) {
      at = beside(at, feeds ? Direction::up : Direction::down);
    }
    if (!in_reach(at)) {
      return false;
    }
    const Direction side = any_side();
    go(at);
    hold({side}, random_.between(1, 12));
    if (random_.percent(40)) {
      hold({opposite(side)}, random_.between(2, 20));
    }
    return true;
  }

  bool bomb() {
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

  const Walker& walker_;
  const Board& board_;
  const Appraiser& scene_;
  const Route& guide_;
  Random& random_;
  std::vector<Task>& plan_;
  bool careful_;
};

}  // namespace

void choose_plan(const Walker& walker, const Appraiser& appraiser, const Route& guide,
                 std::vector<Task>& plan) {
  Planner(walker, appraiser, guide, plan).choose();
}

}  // namespace rockfall::classic_solver
