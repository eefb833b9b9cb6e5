#include "play/plan.hpp"

#include <algorithm>
#include <utility>

namespace rockfall::play {
namespace {

// Every move of a proof follows a pause of half this. One this long is noticed as a wait.
constexpr Duration shortest_wait = milliseconds(400);
constexpr std::size_t presses_known = 9;
// So that no frame waits for a plan that stands still for an hour.
constexpr std::size_t furthest_look = 2'000;

}  // namespace

Plan::Plan(Game from, Moves moves) : moves_(std::move(moves)), scout_(std::move(from)) {
  look_ahead();
}

bool Plan::awaits_press() const {
  return !presses_.empty() && presses_.front().step == next_;
}

Command Plan::take() {
  if (next_ == moves_.size()) {
    return {};
  }
  if (awaits_press()) {
    presses_.erase(presses_.begin());
    has_moved_ = true;
  }
  const Command command = moves_[next_++];
  look_ahead();
  return command;
}

std::vector<HintedMove> Plan::ahead() const {
  std::vector<HintedMove> hinted;
  for (const Press& press : presses_) {
    hinted.push_back(press.move);
    hinted.back().after_wait = press.move.after_wait && press.step > next_;
    if (press.jumps) {
      break;  // The moves that follow start from somewhere else.
    }
  }
  return hinted;
}

void Plan::look_ahead() {
  const std::size_t end = std::min(moves_.size(), next_ + furthest_look);
  for (Events events; seen_ < end && presses_.size() < presses_known; ++seen_, events.clear()) {
    const Command command = moves_[seen_];
    const bool acts = command.direction != Direction::none && !scout_.awaits_miner();
    const Duration lasted = scout_.advance(command, events);
    const bool jumped = std::ranges::count(events, EventKind::teleported, &Event::kind) > 0;
    const bool walked = jumped || std::ranges::count(events, EventKind::walked, &Event::kind) > 0;
    if (acts && command != effort_) {
      presses_.push_back(
          {seen_, {command.direction, command.fire, walked, stood_ >= shortest_wait}, jumped});
    } else if (acts && !presses_.empty()) {
      presses_.back().move.walks = walked;
      presses_.back().jumps = jumped;
    }
    effort_ = acts && !walked ? command : Command{};
    stood_ = acts ? Duration{} : stood_ + lasted;
  }
}

}  // namespace rockfall::play
