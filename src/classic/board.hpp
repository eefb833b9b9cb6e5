// The grid in play: its cells, their fresh marks, and the sweep that gives them their turns.
//
// Most cells do nothing in most frames, so the sweep visits only those that are awake. A resting
// rock sleeps until something near it changes. What every turn would cost is kept as a running sum.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "cave/classic/cave.hpp"

namespace rockfall::classic {

// A cell's place in reading order.
using Spot = int;

class Board {
 public:
  Board() = default;
  Board(const Elements& elements, Edges edges);
  bool operator==(const Board& other) const { return cells_ == other.cells_; }

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Point point_of(Spot at) const { return {at % size_.width, at / size_.width}; }
  [[nodiscard]] Spot beside(Spot at, Direction way) const {
    return neighbours_[at][static_cast<std::size_t>(way) - 1];
  }

  // Fresh or not.
  [[nodiscard]] Element element(Spot at) const { return static_cast<Element>(cells_[at] & ~fresh); }
  [[nodiscard]] bool is_fresh(Spot at) const { return (cells_[at] & fresh) != 0; }
  // To these four a fresh cell is just an obstacle.
  [[nodiscard]] Element seen(Spot at) const { return is_fresh(at) ? Element::none : element(at); }
  [[nodiscard]] bool holds(Spot at, Element wanted) const {
    return cells_[at] == static_cast<std::uint8_t>(wanted);
  }
  [[nodiscard]] bool is_empty(Spot at) const { return holds(at, Element::space); }
  [[nodiscard]] bool has(Spot at, Traits wanted) const {
    return (kinds[cells_[at]].traits & wanted) != 0;
  }

  void write(Spot at, Element element);
  void move(Spot from, Spot to, Element arriving) {
    write(to, arriving);
    write(from, Element::space);
  }
  // For a resting rock, which is woken by any change that could let it move.
  void put_to_sleep(Spot at) { awake_[word_of(at)] &= ~bit_of(at); }

  // Before anything is written in a frame.
  void begin_frame();
  // Calls `take_turn(spot, behaviour)` for each cell that has one, in reading order.
  template <typename TakeTurn>
  void sweep(TakeTurn take_turn);
  // What the turns of this frame cost.
  [[nodiscard]] std::int64_t load() const { return load_; }

  // Removes every fresh mark, and calls `visit(spot)` for each cell that was written since the last
  // call, at least once. A cell for which it returns true is visited the next time too.
  template <typename Visit>
  void settle(Visit visit);

 private:
  using Word = std::uint64_t;
  using Neighbours = std::array<std::uint16_t, 8>;
  static constexpr unsigned word_bits = 64;
  static constexpr std::uint8_t fresh = 0x80;

  // The facts that the sweep needs, for each byte that a cell can hold.
  struct Kind {
    Traits traits = 0;
    Behaviour behaviour = Behaviour::idle;
    std::uint16_t cost = 0;
  };
  static const std::array<Kind, 256> kinds;

  static std::size_t word_of(Spot at) { return static_cast<unsigned>(at) / word_bits; }
  static Word bit_of(Spot at) { return Word{1} << (static_cast<unsigned>(at) % word_bits); }
  [[nodiscard]] bool is_scanned(Spot at) const { return at >= first_ && at < end_; }
  void wake(Spot at);
  void wake_rock(Spot at);
  void forget_repeats();

  Size size_;
  Spot first_ = 0;  // The cells that get turns.
  Spot end_ = 0;
  std::shared_ptr<const Neighbours[]> neighbours_;
  std::vector<std::uint8_t> cells_;
  std::vector<Word> awake_;
  std::vector<Spot> written_;
  Spot turn_ = -1;         // How far the sweep has got.
  std::int64_t cost_ = 0;  // Of all the cells that get turns, were none of them fresh.
  std::int64_t load_ = 0;
};

template <typename TakeTurn>
void Board::sweep(TakeTurn take_turn) {
  Spot first = 0;
  for (const Word& word : awake_) {
    // A turn may wake cells ahead of it, so the word is read again after each.
    for (Word ahead = word; ahead != 0;) {
      const int place = std::countr_zero(ahead);
      const Spot at = turn_ = first + place;
      if (const Behaviour behaviour = kinds[cells_[at]].behaviour; behaviour != Behaviour::idle) {
        take_turn(at, behaviour);
      }
      cells_[at] &= static_cast<std::uint8_t>(~fresh);
      ahead = word & (~Word{1} << place);
    }
    first += word_bits;
  }
  turn_ = end_;
}

template <typename Visit>
void Board::settle(Visit visit) {
  const std::size_t count = written_.size();
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Spot at = written_[i];
    cells_[at] &= static_cast<std::uint8_t>(~fresh);
    if (visit(at)) {
      written_[kept++] = at;
    }
  }
  written_.resize(kept);
  forget_repeats();
}

}  // namespace rockfall::classic
