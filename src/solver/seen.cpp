#include "solver/seen.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/assert.hpp"
#include "base/random.hpp"

namespace rockfall::solver {

void Key::add(std::uint64_t word) {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15U;
  constexpr int turn = 29;
  high_ = scramble(high_ + word + odd);
  low_ = (std::rotl(low_, turn) ^ high_ ^ word) * odd;
}

Key key_of(const Board& board, Dirt dirt) {
  Key key;
  for (const Row& row : board.rows) {
    key.add(row.round);
    key.add(row.diamond);
    // A falling cell is always round and a space never is, so the two sets can share a word.
    key.add(row.falling | (dirt == Dirt::counted ? row.space : 0));
  }
  const auto cell = [](Point at) { return (at.y * greatest_side) + at.x; };
  for (const Firefly fly : board.fireflies) {
    key.add((cell(fly.at()) * straight_directions.size()) + static_cast<std::size_t>(fly.facing));
  }
  key.add(cell(board.miner));
  key.add(board.diamonds);
  return key;
}

bool Seen::improves(const Key& key, Steps when) {
  ROCKFALL_SLOW_ASSERT(when > 0);
  if (3 * count_ >= 2 * entries_.size()) {
    grow();
  }
  Entry& entry = slot(key.high(), key.low());
  if (entry.when != 0 && entry.when <= when) {
    return false;
  }
  count_ += entry.when == 0 ? 1 : 0;
  entry = {key.high(), key.low(), when};
  return true;
}

Seen::Entry& Seen::slot(std::uint64_t high, std::uint32_t low) {
  for (auto index = static_cast<std::size_t>(high);; ++index) {
    Entry& entry = entries_[index & (entries_.size() - 1)];
    if (entry.when == 0 || (entry.high == high && entry.low == low)) {
      return entry;
    }
  }
}

void Seen::grow() {
  constexpr std::size_t first_size = 512;
  const std::size_t size = std::max(first_size, 2 * entries_.size());
  for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(size))) {
    if (entry.when != 0) {
      slot(entry.high, entry.low) = entry;
    }
  }
}

}  // namespace rockfall::solver
