// The grid in play: its cells, their fresh marks, and the sweep that gives them their turns.
//
// The rules give every cell a turn in every frame, in reading order, and change the one grid in
// place. So a boulder that falls a row would be met again further on, and would drop down a whole
// shaft in one frame. To prevent that, an element that `settles` is marked fresh when it is
// written. A fresh cell misses its turn, and its neighbours treat it as a mere obstacle. The mark
// goes when the sweep passes the cell, or at the end of the frame if the sweep had passed it
// already.
//
// Giving every cell its turn would be slow, since most are dirt, walls or rocks that cannot move.
// So the board keeps a bit for each cell that is awake, and the sweep visits only those. Writing an
// element that has a behaviour wakes its cell. A resting rock that finds no way down goes to sleep,
// and is woken by the only changes that could free it: space appearing under it, beside it or
// diagonally below it, or something round appearing under it. A cell may be awake needlessly, which
// costs only time, but one that could act must never be asleep.
//
// The length of a frame depends on what the turns cost on the original machine, sleeping rocks
// included. That load cannot be added up by a sweep that skips cells, so it is kept as a running
// sum. A frame starts with the cost of the whole grid. A write ahead of the sweep corrects this
// frame's load, and a write behind it counts only from the next frame.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/assert.hpp"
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
    ROCKFALL_SLOW_ASSERT(contains(at) && way != Direction::none);
    return neighbours_[at][static_cast<std::size_t>(way) - 1];
  }

  // Whether or not the cell is fresh.
  [[nodiscard]] Element element(Spot at) const { return static_cast<Element>(cells_[at] & ~fresh); }
  [[nodiscard]] bool is_fresh(Spot at) const { return (cells_[at] & fresh) != 0; }
  // Fresh cells have already moved in this frame, so these four functions treat them as obstacles.
  [[nodiscard]] Element seen(Spot at) const { return is_fresh(at) ? Element::none : element(at); }
  [[nodiscard]] bool holds(Spot at, Element wanted) const {
    return cells_[at] == static_cast<std::uint8_t>(wanted);
  }
  [[nodiscard]] bool is_empty(Spot at) const { return holds(at, Element::space); }
  [[nodiscard]] bool has(Spot at, Traits wanted) const {
    return (kinds[cells_[at]].traits & wanted) != 0;
  }

  // A byte for each cell. Between frames, two cells hold the same element if their bytes are equal.
  [[nodiscard]] std::span<const std::uint8_t> bytes() const { return cells_; }

  void write(Spot at, Element element);
  void move(Spot from, Spot to, Element arriving) {
    write(to, arriving);
    write(from, Element::space);
  }
  // For a resting rock, which is woken by any change that could let it move.
  void put_to_sleep(Spot at) {
    ROCKFALL_SLOW_ASSERT(facts_of(element(at)).behaviour == Behaviour::rest);
    clear_awake(at);
  }

  // Before anything is written in a frame.
  void begin_frame();
  // Calls `take_turn(spot, behaviour)` for each cell that has one, in reading order.
  template <typename TakeTurn>
  void sweep(TakeTurn take_turn);
  // What the turns of this frame cost.
  [[nodiscard]] std::int64_t load() const { return load_; }

  // After the sweep. Removes every fresh mark, and calls `visit(spot)` at least once for each cell
  // to which a miner, a numbered stage or a ruin was written since the last call. A cell for which
  // it returns true is visited the next time too.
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
    bool watched = false;  // `settle` visits it.
  };
  static const std::array<Kind, 256> kinds;

  static std::size_t word_of(Spot at) { return static_cast<unsigned>(at) / word_bits; }
  static Word bit_of(Spot at) { return Word{1} << (static_cast<unsigned>(at) % word_bits); }
  [[nodiscard]] bool is_scanned(Spot at) const { return at >= first_ && at < end_; }
  [[nodiscard]] bool contains(Spot at) const { return at >= 0 && at < size_.area(); }
  void clear_awake(Spot at) { awake_[word_of(at)] &= ~bit_of(at); }
  void wake(Spot at);
  void wake_rock(Spot at);
  void clear_fresh_marks() {
    for (const Spot at : left_fresh_) {
      cells_[at] &= static_cast<std::uint8_t>(~fresh);
    }
    left_fresh_.clear();
  }
  void forget_repeats();

  Size size_;
  Spot first_ = 0;  // The cells that get turns.
  Spot end_ = 0;
  std::shared_ptr<const Neighbours[]> neighbours_;
  std::vector<std::uint8_t> cells_;
  std::vector<Word> awake_;
  std::vector<Spot> watched_;
  std::vector<Spot> left_fresh_;  // The fresh cells that the sweep will not come to.
  Spot turn_ = -1;                // How far the sweep has got.
  std::int64_t cost_ = 0;         // Of all the cells that get turns, were none of them fresh.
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
  ROCKFALL_SLOW_ASSERT(turn_ == end_);
  clear_fresh_marks();
  const std::size_t count = watched_.size();
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count; ++i) {
    if (const Spot at = watched_[i]; visit(at)) {
      watched_[kept++] = at;
    }
  }
  watched_.resize(kept);
  clear_fresh_marks();  // A visit may have written something.
  if (kept > 1) {
    forget_repeats();
  }
}

}  // namespace rockfall::classic
