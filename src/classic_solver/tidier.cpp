#include "classic_solver/tidier.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "classic/engine.hpp"
#include "classic/frame.hpp"

namespace rockfall::classic_solver {
namespace {

// One way to rewrite a stretch.
struct Variant {
  Deed least;                   // Lesser deeds are left out.
  bool drops_diamonds = false;  // Walk straight to the end of the stretch.
  // Stand still for the time saved, so that flies and amoeba are where they were in all the rest.
  bool keeps_time = false;
};

constexpr std::array<Variant, 6> variants{{{Deed::take, true},
                                           {Deed::take},
                                           {Deed::loosen},
                                           {Deed::take, false, true},
                                           {Deed::loosen, false, true},
                                           {Deed::dig, false, true}}};

constexpr std::size_t shortest_stretch = 2;

}  // namespace

Tracer::Tracer(Tools& tools, const State& from, Moves moves)
    : moves_(std::move(moves)), walker_(tools, {}) {
  walker_.trail.state = from;
  walker_.log = &route_;
}

bool Tracer::step() {
  if (route_.size() == moves_.size() || classic::has_halted(walker_.state()) ||
      walker_.tools.meter.left() == 0) {
    return false;
  }
  walker_.play(moves_[route_.size()]);
  return true;
}

Tidier::Tidier(Tools& tools, Demands demands, Route route, const Trail& end)
    : route_(std::move(route)),
      keys_(end.keys),
      cursor_(tools, demands),
      walker_(tools, demands),
      length_(route_.size()) {
  walker_.log = &trial_;
}

std::size_t Tidier::stretch_end() const {
  return std::min(start_ + length_, route_.size());
}

int Tidier::keys_in(std::size_t first, std::size_t last) const {
  int keys = 0;
  for (std::size_t index = first; index < last; ++index) {
    const Command command = route_[index].command;
    if (command != Command{}) {
      keys += index == 0 || command != route_[index - 1].command ? 3 : 1;
    }
  }
  return keys;
}

// Brings the cursor to the start of the next stretch. Each sweep over the win tries stretches half
// as long as the one before.
bool Tidier::seek() {
  if (start_ + 1 >= route_.size()) {
    if (length_ > shortest_stretch) {
      length_ = std::max(shortest_stretch, length_ / 2);
    } else if (std::exchange(improved_, false)) {
      length_ = std::max(shortest_stretch, route_.size() / 3);
    } else {
      return false;
    }
    start_ = 0;
    cursor_.trail = {.state = cursor_.tools.from};
  } else if (std::cmp_less(cursor_.trail.frames(), start_)) {
    cursor_.play(route_[cursor_.trail.frames()].command);
  } else if (!classic::is_miner(cursor_.board().element(cursor_.miner()))) {
    ++start_;
  } else {
    begin_trial();
  }
  return true;
}

void Tidier::begin_trial() {
  const Variant variant = variants[variant_];
  const std::size_t end = stretch_end();
  const auto stretch = std::span(route_).subspan(start_, end - start_);
  const auto has = [&](Deed deed) { return std::ranges::count(stretch, deed, &Stride::deed) > 0; };
  // Without such a deed, the variant is the same as one that came before it.
  if ((variant.drops_diamonds || variant.least != Deed::take) && !has(variant.least)) {
    end_trial(false);
    return;
  }
  std::vector<Task> tasks;
  const bool careful = walker_.tools.random.percent(50);
  if (!variant.drops_diamonds) {
    tasks.push_back({.kind = Task::Kind::follow,
                     .count = static_cast<int>(stretch.size()),
                     .careful = careful,
                     .first = start_,
                     .least = variant.least,
                     .skips_stale = true});
  }
  tasks.push_back(
      end < route_.size()
          ? Task{.kind = Task::Kind::go, .target = route_[end].from, .careful = careful}
          : Task{.kind = Task::Kind::collect, .count = longest_win, .careful = careful});
  walker_.trail = cursor_.trail;
  trial_.clear();
  runner_.begin(tasks, &route_);
  phase_ = Phase::rewriting;
}

// The rest of the win is played only if the new stretch is an improvement.
void Tidier::judge_stretch() {
  const std::size_t end = stretch_end();
  const int saved = static_cast<int>(end) - walker_.trail.frames();
  const int keys = walker_.trail.keys - cursor_.trail.keys;
  const bool keeps_time = variants[variant_].keeps_time;
  const bool is_calmer = keys < keys_in(start_, end);
  if (end == route_.size() || (keeps_time ? !is_calmer || saved == 0 : saved == 0 && !is_calmer)) {
    end_trial(false);
    return;
  }
  const int rest = static_cast<int>(route_.size() - end);
  if (keeps_time) {
    runner_.begin({{.kind = Task::Kind::wait, .count = saved},
                   {.kind = Task::Kind::repeat, .count = rest, .first = end}},
                  &route_);
  } else {
    // The last stride enters the exit, which may now need another diamond first.
    runner_.begin({{.kind = Task::Kind::follow, .count = rest - 1, .first = end},
                   {.kind = Task::Kind::collect, .count = longest_win}},
                  &route_);
  }
  phase_ = Phase::finishing;
}

void Tidier::end_trial(bool is_better) {
  phase_ = Phase::seeking;
  if (is_better) {
    route_.resize(start_);
    route_.insert(route_.end(), trial_.begin(), trial_.end());
    keys_ = walker_.trail.keys;
    improved_ = true;
  }
  if (is_better || ++variant_ == variants.size()) {
    variant_ = 0;
    start_ += std::max<std::size_t>(1, length_ / 2);
  }
}

bool Tidier::step() {
  if (phase_ == Phase::seeking) {
    return seek();
  }
  const TaskRunner::Progress progress = runner_.step();
  const auto frames = static_cast<std::size_t>(walker_.trail.frames());
  const Fate fate = walker_.fate();
  if (fate == Fate::won) {
    end_trial(std::pair(frames, walker_.trail.keys) < std::pair(route_.size(), keys_));
  } else if (fate == Fate::failed || progress == TaskRunner::Progress::stuck ||
             frames > (phase_ == Phase::rewriting ? stretch_end() : route_.size()) ||
             (runner_.finished() && phase_ == Phase::finishing)) {
    end_trial(false);
  } else if (runner_.finished()) {
    judge_stretch();
  }
  return true;
}

}  // namespace rockfall::classic_solver
