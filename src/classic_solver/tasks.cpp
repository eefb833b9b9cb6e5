#include "classic_solver/tasks.hpp"

#include <algorithm>
#include <array>

#include "classic/frame.hpp"

namespace rockfall::classic_solver {
namespace {

using Progress = TaskRunner::Progress;
using Kind = Task::Kind;

// Enough for nearly every push that depends on luck, and for a blast to clear.
constexpr int most_stalls = 16;
constexpr RoleSet on_the_way = roles::walkable | roles::passing;

bool can_be_pushed(const Walker& walker, Spot at, Command command) {
  const RoleSet pushed =
      (walker.board().gravity().is_side(command.direction) ? set_of(Role::boulder) : 0) |
      (command.fire ? set_of(Role::box) : 0);
  return walker.is(at, pushed) && walker.is(walker.board().beside(at, command.direction),
                                            set_of(Role::space) | roles::passing | roles::flies);
}

}  // namespace

void TaskRunner::begin(const std::vector<Task>& tasks, const Route* route) {
  tasks_.assign(tasks.rbegin(), tasks.rend());
  route_ = route;
  forget_path();
}

void TaskRunner::forget_path() {
  path_start_ = nowhere;
  stalls_ = 0;
}

Progress TaskRunner::step() {
  ROCKFALL_ASSERT(!finished());
  const Progress progress = step(tasks_.back());
  if (progress == Progress::task_done) {
    tasks_.pop_back();
    forget_path();
  } else if (progress == Progress::stuck) {
    tasks_.clear();
  }
  return progress;
}

Progress TaskRunner::step(Task& task) {
  if (task.count <= 0 && task.kind != Kind::hatch && task.kind != Kind::go &&
      task.kind != Kind::lurk) {
    return Progress::task_done;
  }
  switch (task.kind) {
    case Kind::hatch:
      return hatch();
    case Kind::wait:
      walker_.attempt({});
      --task.count;
      break;
    case Kind::go:
      return walk_to(task.target, task.command.fire, task.careful);
    case Kind::hold:
      return hold(task);
    case Kind::press:
      if (!walker_.attempt(task.command)) {
        return stall();
      }
      --task.count;
      break;
    case Kind::fidget:
      return fidget(task);
    case Kind::collect:
      return collect(task);
    case Kind::lurk:
      return lurk(task);
    case Kind::follow:
      return follow(task);
    case Kind::repeat:
      walker_.play((*route_)[task.first++].command);
      --task.count;
      break;
  }
  return Progress::working;
}

Progress TaskRunner::hatch() {
  if (classic::is_miner(walker_.board().element(walker_.miner()))) {
    return Progress::task_done;
  }
  walker_.play({});
  return Progress::working;
}

Progress TaskRunner::stall() {
  return ++stalls_ > most_stalls ? Progress::stuck : Progress::working;
}

// Done once the command has had an effect, or has been given to something that shows none.
Progress TaskRunner::give(Command command) {
  const Spot from = walker_.miner();
  const Spot target = walker_.board().beside(from, command.direction);
  const Element met = walker_.board().element(target);
  if (walker_.is(target, roles::passing | roles::flies)) {
    walker_.attempt({});
    return stall();
  }
  const bool pushes = can_be_pushed(walker_, target, command);
  if (!pushes && !walker_.is(target, roles::walkable | roles::gates |
                                         set_of(Role::exit, Role::device, Role::miner))) {
    return Progress::stuck;
  }
  if (!walker_.attempt(command)) {
    return stall();
  }
  const bool worked = command.fire
                          ? !pushes || walker_.board().element(target) != met
                          : walker_.miner() != from || walker_.tools.roles.of(met) == Role::device;
  return worked ? Progress::task_done : stall();
}

bool TaskRunner::find_path(Spot target, bool careful) {
  Paths& paths = walker_.tools.paths;
  const bool may_go_straight = !walker_.state().settings.miner.diagonals;
  if (may_go_straight &&
      paths.find_straight(walker_.board(), walker_.miner(), {on_the_way, target, careful},
                          walker_.tools.random, path_)) {
    path_start_ = walker_.miner();
    return true;
  }
  path_start_ = nowhere;
  const auto reaches = [&](bool with_care) {
    return paths.spread(walker_.board(), walker_.miner(), {on_the_way, target, with_care},
                        [&](Spot at) { return at == target; }) != nowhere;
  };
  if (!(careful && reaches(true)) && !reaches(false)) {
    return false;
  }
  paths.trace(walker_.board(), target, walker_.tools.random, path_);
  path_start_ = walker_.miner();
  return true;
}

Progress TaskRunner::walk_to(Spot target, bool snap, bool careful) {
  if (walker_.miner() == target) {
    return Progress::task_done;
  }
  if (path_start_ != walker_.miner() && !find_path(target, careful)) {
    return Progress::stuck;
  }
  const bool is_last = path_.size() == 1;
  const Spot next = walker_.board().beside(walker_.miner(), path_.back());
  if (!is_last && !walker_.is(next, on_the_way | roles::flies)) {
    path_start_ = nowhere;
    return stall();
  }
  const Progress progress = give({path_.back(), is_last && snap});
  if (progress != Progress::task_done || is_last) {
    return progress;
  }
  path_.pop_back();
  path_start_ = next;
  stalls_ = std::max(0, stalls_ - 1);
  return Progress::working;
}

Progress TaskRunner::hold(Task& task) {
  const Spot from = walker_.miner();
  const Progress progress = give(task.command);
  if (progress == Progress::task_done) {
    stalls_ = 0;
    return --task.count > 0 ? Progress::working : progress;
  }
  // Having gone as far as it can is no reason to drop the tasks that follow.
  return progress == Progress::stuck || walker_.miner() != from ? Progress::task_done : progress;
}

Progress TaskRunner::fidget(Task& task) {
  constexpr int waits = 15;
  constexpr int snaps = 25;
  Random& random = walker_.tools.random;
  const std::span<const Direction> ways = ways_of(walker_.state());
  Command command{ways[random.below(static_cast<int>(ways.size()))], random.percent(snaps)};
  walker_.attempt(random.percent(waits) ? Command{} : command);
  --task.count;
  return Progress::working;
}

bool TaskRunner::choose_diamond(const Task& task) {
  Tools& tools = walker_.tools;
  const RoleSet wanted = set_of(walker_.diamonds_lacking() > 0 ? Role::diamond : Role::exit);
  Spot found = nowhere;
  const auto is_chosen = [&](Spot at) {
    if (!walker_.is(at, wanted)) {
      return false;
    }
    found = at;
    return wanted == set_of(Role::exit) || !tools.random.percent(task.whim);
  };
  for (const bool careful : {true, false}) {
    if (found == nowhere && (task.careful || !careful)) {
      tools.paths.spread(walker_.board(), walker_.miner(), {on_the_way | wanted, nowhere, careful},
                         is_chosen);
    }
  }
  if (found == nowhere) {
    return false;
  }
  tasks_.back().target = found;
  forget_path();
  if (tools.paths.has_reached(found)) {
    tools.paths.trace(walker_.board(), found, tools.random, path_);
    path_start_ = walker_.miner();
  }
  return true;
}

Progress TaskRunner::collect(Task& task) {
  const bool has_target =
      task.target != nowhere && walker_.is(task.target, set_of(Role::diamond, Role::exit));
  if (!has_target && !choose_diamond(task)) {
    return Progress::stuck;
  }
  // A diamond that is snapped from under a boulder lets it fall where the miner is not.
  const bool snaps = task.command.fire && walker_.is(task.target, set_of(Role::diamond)) &&
                     walker_.board().holds(walker_.miner(), Element::miner);
  const Progress progress = walk_to(task.target, snaps, task.careful);
  if (progress != Progress::task_done) {
    return progress;
  }
  task.target = nowhere;
  return --task.count > 0 ? Progress::working : progress;
}

// A rock that is let go in one frame reaches for the cell `depth` below it `depth` frames later,
// and it takes its turn before a fly in that cell does.
Progress TaskRunner::lurk(Task& task) {
  constexpr int deepest = 20;
  constexpr int nearby = 40;
  constexpr int most_flies = 8;
  const Board& board = walker_.board();
  Tools& tools = walker_.tools;
  const RoleSet open = set_of(Role::space) | roles::flies;
  std::vector<Spot> shaft;  // From the second cell below the rock.
  for (Spot at =
           board.beside(board.beside(task.target, board.gravity().under), board.gravity().under);
       walker_.is(at, open) && shaft.size() < deepest;
       at = board.beside(at, board.gravity().under)) {
    shaft.push_back(at);
  }
  if (shaft.empty()) {
    return Progress::stuck;
  }
  const auto would_breach = [&](Spot at) {
    return std::ranges::any_of(all_ways, [&](Direction way) {
      return walker_.is(board.beside(at, way), set_of(Role::wall, Role::sieve));
    });
  };
  const bool must_breach = task.careful && std::ranges::any_of(shaft, would_breach);
  std::array<Spot, 120> track{};
  int soonest = static_cast<int>(track.size());
  int flies = 0;
  tools.paths.spread(board, shaft.back(), {open}, [&](Spot at) {
    if (walker_.is(at, roles::flies)) {
      foresee_track(walker_.state(), tools.roles, at, track);
      for (int frames = 1; frames <= std::min<int>(soonest, track.size()); ++frames) {
        const auto hit = std::ranges::find(shaft, track[frames - 1]);
        const int wait = frames - 2 - static_cast<int>(hit - shaft.begin());
        if (hit != shaft.end() && wait >= 0 && (!must_breach || would_breach(*hit)) &&
            !tools.random.percent(task.whim)) {
          soonest = std::min(soonest, wait);
        }
      }
      ++flies;
    }
    return flies == most_flies || tools.paths.distance_to(at) > nearby;
  });
  if (std::cmp_equal(soonest, track.size())) {
    return Progress::stuck;
  }
  task = {.kind = Kind::wait, .count = soonest};
  return Progress::working;
}

Progress TaskRunner::follow(Task& task) {
  const Stride& stride = (*route_)[task.first];
  const auto advance = [&] {
    walker_.trail.guided = ++task.first;
    --task.count;
    forget_path();
    return Progress::working;
  };
  if (stride.deed < task.least) {
    return advance();
  }
  if (stride.deed == Deed::nothing) {
    walker_.attempt(walker_.miner() == stride.from ? stride.command : Command{});
    return advance();
  }
  const Spot target = walker_.board().beside(stride.from, stride.command.direction);
  if (task.skips_stale && stride.deed >= Deed::dig &&
      walker_.tools.roles.of(stride.met) != Role::exit &&
      walker_.is(target, set_of(Role::space, Role::miner)) && stride.met != Element::space) {
    return advance();
  }
  const bool side_matters =
      walker_.tools.roles.is(stride.met, set_of(Role::boulder) | roles::gates) ||
      stride.met == Element::gravity_switch;
  // Where only the cell matters, any side of it will do.
  const bool from_any_side = !stride.command.fire && !side_matters &&
                             (stride.deed == Deed::take || stride.deed < Deed::loosen);
  Progress progress = Progress::working;
  if (walker_.miner() == stride.from) {
    progress = give(stride.command);
  } else if (from_any_side) {
    progress = walk_to(target, false, task.careful);
  } else if (walk_to(stride.from, false, task.careful) == Progress::stuck) {
    progress = Progress::stuck;
  }
  return progress == Progress::task_done || (progress == Progress::stuck && task.skips_stale)
             ? advance()
             : progress;
}

}  // namespace rockfall::classic_solver
