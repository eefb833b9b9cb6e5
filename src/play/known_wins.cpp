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

void KnownWins::add(const Attempt& attempt, Steps from, const solver::Answer& answer) {
  if (answer.moves.empty()) {
    return;
  }
  Line line{{attempt.moves().begin(), attempt.moves().begin() + from}, from, answer.verdict};
  line.moves.insert(line.moves.end(), answer.moves.begin(), answer.moves.end());
  if (from == 0 && from_start().empty()) {
    lines_.front() = std::move(line);
    return;
  }
  if (lines_.size() == most_lines) {
    lines_.erase(lines_.begin() + 1);
  }
  lines_.push_back(std::move(line));
}

std::optional<solver::Answer> KnownWins::rest_for(const Attempt& attempt) const {
  const Steps now = attempt.steps();
  for (const Line& line : lines_) {
    if (line.from <= now && std::cmp_less(now, line.moves.size()) &&
        steps_in_common(line.moves, attempt.moves()) == now) {
      return solver::Answer{.verdict = line.verdict,
                            .moves = {line.moves.begin() + now, line.moves.end()}};
    }
  }
  return std::nullopt;
}

Steps KnownWins::last_on_proof(const Attempt& attempt) const {
  Steps last = 0;
  for (const Line& line : lines_) {
    const Steps shared = steps_in_common(line.moves, attempt.moves());
    if (shared >= line.from && line.verdict == solver::Verdict::proven) {
      last = std::max(last, shared);
    }
  }
  return last;
}

std::unique_ptr<Search> KnownWins::search(const Attempt& attempt, Steps from,
                                          Purpose purpose) const {
  const Line* nearest = nullptr;
  Steps left_at = 0;
  for (const Line& line : lines_) {
    const Steps shared = std::min(steps_in_common(line.moves, attempt.moves()), from);
    if (std::cmp_less(shared, line.moves.size()) && shared >= std::max(line.from, left_at)) {
      nearest = &line;
      left_at = shared;
    }
  }
  if (nearest == nullptr) {
    return attempt.game_at(from).search(purpose);
  }
  const KnownWin known{attempt.game_at(left_at),
                       {nearest->moves.begin() + left_at, nearest->moves.end()}};
  return attempt.game_at(from).search(purpose, &known);
}

bool ClaimedWin::run(Effort slice) {
  if (!check_) {
    if (!replay_.read_ahead()) {
      return false;
    }
    if (replay_.game_at(replay_.length()).status().outcome != Outcome::won) {
      return true;
    }
    answer_ = {.verdict = solver::Verdict::fast, .moves = replay_.moves()};
    answer_.moves.resize(replay_.length());
    check_ = replay_.game().check(answer_.moves);
  }
  if (!check_->run(slice)) {
    return false;
  }
  if (check_->answer().verdict == solver::Verdict::proven) {
    answer_.verdict = solver::Verdict::proven;
  }
  return true;
}

}  // namespace rockfall::play
