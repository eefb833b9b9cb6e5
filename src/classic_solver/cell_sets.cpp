#include "classic_solver/cell_sets.hpp"

#include <algorithm>

namespace rockfall::classic_solver {
namespace {

// Extends each seed over the run of open bits in which it lies.
std::uint64_t fill_runs(std::uint64_t seeds, std::uint64_t open) {
  // A carry runs up through the set bits. Downwards, the steps double instead.
  std::uint64_t filled = seeds | (((open + seeds) ^ open) & open);
  for (const unsigned step : {1U, 2U, 4U, 8U, 16U, 32U}) {
    filled |= open & (filled >> step);
    open &= open >> step;
  }
  return filled;
}

}  // namespace

CellSets::CellSets(const State& state) : diagonals_(state.settings.miner.diagonals) {
  const Board& board = state.board;
  for (Spot at = 0; at < board.size().area(); ++at) {
    const unsigned bit = static_cast<unsigned>(board.point_of(at).x) % word_bits;
    if (bit == 0) {
      words_.push_back({.first = at});
    }
    words_.back().last_bit = bit;
    places_.push_back((static_cast<std::uint32_t>(words_.size() - 1) * word_bits) + bit);
  }
  for (Word& word : words_) {
    const auto place = [&](Spot at, Direction way) { return places_[board.beside(at, way)]; };
    word.above = place(word.first, Direction::up) / word_bits;
    word.below = place(word.first, Direction::down) / word_bits;
    word.before = place(word.first, Direction::left) / word_bits;
    word.last_bit_before = place(word.first, Direction::left) % word_bits;
    word.after = place(word.first + static_cast<Spot>(word.last_bit), Direction::right) / word_bits;
  }
}

Spot CellSets::member(const CellSet& set, int number) const {
  for (std::size_t index = 0;; ++index) {
    ROCKFALL_ASSERT(index < set.size());
    for (std::uint64_t bits = set[index]; bits != 0; bits &= bits - 1) {
      if (number-- == 0) {
        return words_[index].first + std::countr_zero(bits);
      }
    }
  }
}

// It misses a diagonal move from one word to another, and may set a bit past the end of the row.
inline std::uint64_t CellSets::neighbours_in(const CellSet& set, std::size_t index) const {
  const Word& word = words_[index];
  const std::uint64_t upright = set[word.above] | set[word.below];
  const std::uint64_t level = diagonals_ ? set[index] | upright : set[index];
  return upright | (level << 1U) | (level >> 1U) |
         ((set[word.before] >> word.last_bit_before) & 1U) |
         ((set[word.after] & 1U) << word.last_bit);
}

void CellSets::surround(const CellSet& set, CellSet& around) const {
  for (std::size_t index = 0; index < words_.size(); ++index) {
    around[index] = neighbours_in(set, index);
  }
}

// Sweeps down and up in turn, until a sweep adds nothing.
void CellSets::flood(CellSet& set, const CellSet& open) const {
  const std::size_t count = words_.size();
  for (bool grew = true, downwards = true; grew; downwards = !downwards) {
    grew = false;
    for (std::size_t step = 0; step < count; ++step) {
      const std::size_t index = downwards ? step : count - 1 - step;
      if (const std::uint64_t seeds = neighbours_in(set, index) & open[index] & ~set[index];
          seeds != 0) {
        set[index] |= fill_runs(seeds, open[index]);
        grew = true;
      }
    }
  }
}

int count_common(const CellSet& one, const CellSet& other) {
  int count = 0;
  for (std::size_t index = 0; index < one.size(); ++index) {
    if (const std::uint64_t both = one[index] & other[index]; both != 0) {
      count += std::popcount(both);
    }
  }
  return count;
}

}  // namespace rockfall::classic_solver
