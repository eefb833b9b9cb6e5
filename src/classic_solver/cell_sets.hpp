// Sets of cells with a bit for each, so that a flood fill takes a whole row at a time. Each row of
// the cave starts a new word.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "classic_solver/vocabulary.hpp"

namespace rockfall::classic_solver {

using CellSet = std::vector<std::uint64_t>;

// How the cells of one cave are laid out in its sets.
class CellSets {
 public:
  explicit CellSets(const State& state);

  [[nodiscard]] CellSet none() const { return CellSet(words_.size()); }
  [[nodiscard]] bool has(const CellSet& set, Spot at) const {
    return ((set[places_[at] / word_bits] >> (places_[at] % word_bits)) & 1U) != 0;
  }
  void toggle(CellSet& set, Spot at) const {
    set[places_[at] / word_bits] ^= std::uint64_t{1} << (places_[at] % word_bits);
  }
  // The member with that number in reading order, from 0. There must be one.
  [[nodiscard]] Spot member(const CellSet& set, int number) const;
  template <typename Visit>
  void for_each(const CellSet& set, Visit visit) const {
    for (std::size_t index = 0; index < set.size(); ++index) {
      for (std::uint64_t bits = set[index]; bits != 0; bits &= bits - 1) {
        visit(words_[index].first + std::countr_zero(bits));
      }
    }
  }

  // Sets `around` to the cells that are one move from a cell of `set`.
  void surround(const CellSet& set, CellSet& around) const;
  // Adds to `set` all the cells of `open` that can be walked to from it.
  void flood(CellSet& set, const CellSet& open) const;

 private:
  static constexpr unsigned word_bits = 64;

  // The other members name the words that hold the neighbours, with the cave's edges folded.
  struct Word {
    Spot first = 0;
    unsigned last_bit = 0;
    std::uint32_t above = 0;
    std::uint32_t below = 0;
    std::uint32_t before = 0;
    std::uint32_t after = 0;
    unsigned last_bit_before = 0;
  };

  [[nodiscard]] std::uint64_t neighbours_in(const CellSet& set, std::size_t index) const;

  std::vector<Word> words_;
  std::vector<std::uint32_t> places_;  // Of each cell's bit.
  bool diagonals_;
};

// The number of cells that are in both.
int count_common(const CellSet& one, const CellSet& other);

}  // namespace rockfall::classic_solver
