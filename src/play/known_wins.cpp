#include "play/known_wins.hpp"

#include <algorithm>
#include <utility>

namespace rockfall::play {
namespace {

constexpr std::size_t most_lines = 16;

Steps steps_in_common(const Moves& one, const Moves& other) {
  return static_cast<Steps>(std::ranges::mismatch(one, other).in1 - one.begin());
}

}  // namespace

KnownWins::KnownWins(Moves proof) {
  lines_.push_back({std::move(proof)});
}

void KnownWins::add(const Attempt& attempt, Steps from, const Moves& rest) {
  if (lines_.size() == most_lines) {
    lines_.erase(lines_.begin() + 1);
  }
  Moves moves(attempt.moves().begin(), attempt.moves().begin() + from);
  moves.insert(moves.end(), rest.begin(), rest.end());
  lines_.push_back({std::move(moves), from});
}

std::optional<Moves> KnownWins::rest_for(const Attempt& attempt) const {
  const Steps now = attempt.steps();
  for (const Line& line : lines_) {
    if (line.from <= now && std::cmp_less(now, line.moves.size()) &&
        steps_in_common(line.moves, attempt.moves()) == now) {
      return Moves(line.moves.begin() + now, line.moves.end());
    }
  }
  return std::nullopt;
}

Steps KnownWins::last_on_line(const Attempt& attempt) const {
  Steps last = 0;
  for (const Line& line : lines_) {
    if (const Steps shared = steps_in_common(line.moves, attempt.moves()); shared >= line.from) {
      last = std::max(last, shared);
    }
  }
  return last;
}

}  // namespace rockfall::play
