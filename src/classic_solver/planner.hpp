// Makes up short plans of the kinds that people use: collect, push, dig under a rock, lie in wait
// for a fly. A plan is a guess, and most come to nothing. The numbers in the tactics are chances
// and lengths that did well on real caves; none of them needs to be exact.
#pragma once

#include <algorithm>
#include <vector>

#include "classic_solver/appraisal.hpp"
#include "classic_solver/tasks.hpp"

namespace rockfall::classic_solver {

class Planner {
 public:
  // The survey must have looked at the walker's position. `guide` is a known win, or is empty.
  Planner(const Walker& walker, const Survey& survey, const Appraiser& appraiser,
          const Route& guide, std::vector<Task>& plan);

  // Replaces the plan with a new one.
  void choose();

 private:
  static constexpr RoleSet diggable = set_of(Role::dirt, Role::diamond);

  // Each tactic adds tasks to the plan, and returns false if it finds no place to apply.
  bool collect();
  bool follow();
  bool roam();
  bool fidget();
  bool pause();
  bool tunnel();
  bool use();
  bool bomb();
  // These are in rock_tactics.cpp.
  bool undermine();
  bool push();
  bool move_box();
  bool serve_sieve();
  bool fetch_boulder();
  void clear_run(Spot first, Direction way, int length);
  Direction dig_shaft(Spot top, int depth);
  // These are in fly_tactics.cpp.
  bool release();
  bool ambush();
  Spot way_in_to_fly();
  [[nodiscard]] int shaft_above(Spot at) const;
  // These are in device_tactics.cpp.
  bool unlock();
  bool jump();
  bool turn_gravity();
  bool wield();
  bool approach(Spot thing, Direction way);

  // Each of these adds one task.
  void go(Spot target, bool snap = false);
  void hold(Command command, int count);
  void wait(int frames) { plan_.push_back({.kind = Task::Kind::wait, .count = frames}); }
  void press(Command command) {
    plan_.push_back({.kind = Task::Kind::press, .count = 1, .command = command});
  }
  void lurk(Spot rock);

  [[nodiscard]] Spot beside(Spot at, Direction way) const { return board_.beside(at, way); }
  [[nodiscard]] Direction over() const { return board_.gravity().over; }
  [[nodiscard]] Direction under() const { return board_.gravity().under; }
  [[nodiscard]] bool is(Spot at, RoleSet wanted) const { return walker_.is(at, wanted); }
  [[nodiscard]] bool in_reach(Spot at) const { return scene_.in_reach(at); }
  [[nodiscard]] int apart(Spot one, Spot other) const {
    return distance(board_.point_of(one), board_.point_of(other));
  }

  // The rest choose at random.
  Direction any_side() { return board_.gravity().sides[random_.percent(50) ? 0 : 1]; }
  Direction any_way() { return straight_directions[random_.below(straight_directions.size())]; }
  // From 1 to `most`, and mostly small.
  int few(int most) { return 1 + random_.below(1 + random_.below(1 + random_.below(most))); }
  Spot any_of(Role role);
  Spot anywhere();
  Spot out_of_reach();
  // A cell in reach that suits, sought in ever wider squares round a place. It may find none.
  template <typename Suits>
  Spot pick_near(Spot place, Suits suits);
  // Mostly near the miner, but sometimes near what it cannot get to, or anywhere.
  template <typename Suits>
  Spot pick(Suits suits);

  const Walker& walker_;
  const Board& board_;
  const Survey& scene_;
  const Appraiser& appraiser_;
  const Route& guide_;
  Random& random_;
  std::vector<Task>& plan_;
  bool careful_;
};

template <typename Suits>
Spot Planner::pick_near(Spot place, Suits suits) {
  constexpr int tries = 100;
  const Size size = board_.size();
  const Point centre = board_.point_of(place);
  const int least = few(16);
  for (int tried = 0; tried < tries; ++tried) {
    const int radius = least + (tried * tried / 200);
    const Point point{random_.between(std::max(0, centre.x - radius),
                                      std::min(size.width - 1, centre.x + radius)),
                      random_.between(std::max(0, centre.y - radius),
                                      std::min(size.height - 1, centre.y + radius))};
    if (const Spot at = (point.y * size.width) + point.x; in_reach(at) && suits(at)) {
      return at;
    }
  }
  return nowhere;
}

template <typename Suits>
Spot Planner::pick(Suits suits) {
  if (random_.percent(65)) {
    return pick_near(walker_.miner(), suits);
  }
  return pick_near(random_.percent(60) ? out_of_reach() : anywhere(), suits);
}

}  // namespace rockfall::classic_solver
