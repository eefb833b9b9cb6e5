// The plans that let flies out, lead them to amoeba, and drop rocks on them.
#include <array>

#include "classic_solver/planner.hpp"

namespace rockfall::classic_solver {

// A cell that a fly passes, or next to one, where the miner can break into its round.
Spot Planner::way_in_to_fly() {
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
bool Planner::release() {
  const Spot opening = way_in_to_fly();
  if (opening == nowhere) {
    return false;
  }
  Spot bait = nowhere;
  if (scene_.count(Role::amoeba) > 0) {
    bait = pick_near(any_of(Role::amoeba),
                     [&](Spot at) { return is(beside(at, any_way()), set_of(Role::amoeba)); });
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

// How many cells the miner can climb from here before it stands under a rock. It is -1 if
// something else is in the way.
int Planner::shaft_above(Spot at) const {
  constexpr int highest = 18;
  for (int height = 0; height < highest; ++height) {
    at = beside(at, over());
    if (is(at, roles::rocks)) {
      return height;
    }
    if (!in_reach(at)) {
      break;
    }
  }
  return -1;
}

bool Planner::ambush() {
  const Spot opening = way_in_to_fly();
  if (opening == nowhere) {
    return false;
  }
  // The shaft is near the fly, or else ends at a wall that is in the way.
  const bool breaches = random_.percent(scene_.count(Role::butterfly) > 0 ? 25 : 60);
  const Spot foot = pick_near(breaches ? out_of_reach() : opening, [&](Spot at) {
    const auto meets_wall = [&](Direction way) {
      return is(beside(at, way), set_of(Role::wall, Role::sieve));
    };
    return (!breaches || std::ranges::any_of(straight_directions, meets_wall)) &&
           shaft_above(at) > 0;
  });
  if (foot == nowhere) {
    return false;
  }
  Spot top = foot;
  for (int height = shaft_above(foot); height > 0; --height) {
    top = beside(top, over());
  }
  const Spot rock = beside(top, over());
  const Direction side = any_side();
  if (board_.is_empty(beside(top, under())) && in_reach(beside(top, side)) && random_.percent(60)) {
    go(beside(top, side));
    lurk(rock);
    hold({opposite(side), true}, 1);
    hold({side}, random_.below(2));
  } else {
    if (is(opening, diggable) && random_.percent(80)) {
      go(opening);
    }
    const Direction aside = dig_shaft(top, shaft_above(foot) + (breaches ? 0 : random_.below(3)));
    lurk(rock);
    hold({aside}, 2);
  }
  wait(random_.between(2, 10));
  return true;
}

}  // namespace rockfall::classic_solver
