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
// diagonally under it, or something with a face appearing under it. A cell may be awake needlessly,
// which costs only time, but one that could act must never be asleep. So a turn of gravity wakes
// every rock, and those that fall against gravity never sleep.
//
// The length of a frame depends on what the turns cost on the original machine, sleeping rocks
// included. That load cannot be added up by a sweep that skips cells, so it is kept as a running
// sum. A frame starts with the cost of the whole grid. A write ahead of the sweep corrects this
// frame's load, and a write behind it counts only from the next frame.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "base/assert.hpp"
#include "cave/classic/cave.hpp"

namespace rockfall::classic {

// A cell's place in reading order.
using Spot = int;

// The four ways as something that falls sees them. It rolls to the first side before the second.
struct Fall {
  Direction under = Direction::down;
  Direction over = Direction::up;
  std::array<Direction, 2> sides{Direction::left, Direction::right};

  static constexpr Fall towards(Direction way) {
    return {way, opposite(way), {turned_right(way), turned_left(way)}};
  }
  [[nodiscard]] constexpr bool is_side(Direction way) const {
    return way == sides[0] || way == sides[1];
  }
};

class Board {
 public:
  Board() = default;
  Board(const Pieces& pieces, Edges edges, Direction gravity);
  bool operator==(const Board& other) const {
    return cells_ == other.cells_ && gravity_.under == other.gravity_.under &&
           waived_cost_ == other.waived_cost_;
  }

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Point point_of(Spot at) const { return {at % size_.width, at / size_.width}; }
  [[nodiscard]] Spot beside(Spot at, Direction way) const {
    ROCKFALL_SLOW_ASSERT(contains(at) && way != Direction::none);
    return neighbours_[at][static_cast<std::size_t>(way) - 1];
  }
  // The way in which rocks fall.
  [[nodiscard]] const Fall& gravity() const { return gravity_; }
  // Between frames.
  void set_gravity(Direction way);

  // These two tell what cells hold, whether or not they are fresh.
  [[nodiscard]] Element element(Spot at) const { return cells_[at]; }
  [[nodiscard]] std::span<const Element> elements() const { return cells_; }
  [[nodiscard]] bool is_fresh(Spot at) const {
    return (marks_[word_of(at)].fresh & bit_of(at)) != 0;
  }
  [[nodiscard]] Piece piece(Spot at) const { return {element(at), is_fresh(at)}; }
  // Fresh cells have already moved in this frame, so these functions treat them as obstacles.
  [[nodiscard]] Element seen(Spot at) const { return is_fresh(at) ? Element::none : element(at); }
  [[nodiscard]] bool holds(Spot at, Element wanted) const {
    return cells_[at] == wanted && !is_fresh(at);
  }
  [[nodiscard]] bool is_empty(Spot at) const { return (kind_at(at).traits & trait::empty) != 0; }
  // Whether the cell has any of these traits.
  [[nodiscard]] bool has(Spot at, Traits wanted) const {
    const Traits found = kind_at(at).traits & wanted;
    return found != 0 && (!is_fresh(at) || (found & kept_while_fresh(cells_[at])) != 0);
  }
  [[nodiscard]] bool any_neighbour_has(Spot at, Traits wanted) const {
    return std::ranges::any_of(straight_directions,
                               [&](Direction way) { return has(beside(at, way), wanted); });
  }
  // The looser test of what seeks food: all dirt is alike, and lava passes for space.
  [[nodiscard]] bool is_like(Spot at, Piece sought) const;

  // Lava swallows whatever is written to it.
  void write(Spot at, Element element);
  void move(Spot from, Spot to, Element arriving) {
    write(to, arriving);
    write(from, Element::space);
  }
  // For a resting rock that falls with gravity. It is woken by any change that could let it move.
  void put_to_sleep(Spot at) {
    ROCKFALL_SLOW_ASSERT(kind_at(at).behaviour == Behaviour::rest);
    marks_[word_of(at)].awake &= ~bit_of(at);
  }

  // Before anything is written in a frame.
  void begin_frame() {
    turn_ = -1;
    load_ = cost_ - std::exchange(waived_cost_, 0);
  }
  // Calls `take_turn(spot, behaviour)` for each cell that has one, in reading order.
  template <typename TakeTurn>
  void sweep(TakeTurn take_turn);
  // The same as the rules state it, by looking at every cell. Tests hold `sweep` to this.
  template <typename TakeTurn>
  void scan_plainly(TakeTurn take_turn);
  // What the turns of this frame cost.
  [[nodiscard]] std::int64_t load() const { return load_; }

  // After the sweep. Removes every fresh mark, and calls `visit(spot)` at least once for each cell
  // to which a person, a brief stage or a ruin was written since the last call. A cell for which it
  // returns true is visited the next time too. A visit must write nothing that settles.
  template <typename Visit>
  void settle(Visit visit);

 private:
  using Word = std::uint64_t;
  using Neighbours = std::array<std::uint16_t, 8>;
  static constexpr unsigned word_bits = 64;

  // A bit for each cell of a run in reading order.
  struct Marks {
    Word awake = 0;
    Word fresh = 0;
  };

  // The facts of an element that the sweep needs, packed closely.
  struct Kind {
    Traits traits = 0;
    std::uint16_t cost = 0;
    Behaviour behaviour = Behaviour::idle;
    bool watched = false;  // `settle` visits it.
  };
  static const std::array<Kind, element_count> kinds;

  static const Kind& kind_of(Element element) { return kinds[static_cast<std::size_t>(element)]; }
  static Traits kept_while_fresh(Element element) {
    return element == Element::miner ? trait::bait : trait::blastproof;
  }
  static std::size_t word_of(Spot at) { return static_cast<unsigned>(at) / word_bits; }
  static Word bit_of(Spot at) { return Word{1} << (static_cast<unsigned>(at) % word_bits); }
  [[nodiscard]] const Kind& kind_at(Spot at) const { return kind_of(cells_[at]); }
  [[nodiscard]] bool is_scanned(Spot at) const { return at >= first_ && at < end_; }
  [[nodiscard]] bool contains(Spot at) const { return at >= 0 && at < size_.area(); }
  void wake(Spot at);
  void wake_rock(Spot at);
  void wake_rocks_around(Spot gap);
  void clear_fresh_marks() {
    for (Marks& marks : marks_) {
      marks.fresh = 0;
    }
  }
  void forget_repeats();

  Size size_;
  Spot first_ = 0;  // The cells that get turns.
  Spot end_ = 0;
  Fall gravity_;
  std::shared_ptr<const Neighbours[]> neighbours_;
  std::vector<Element> cells_;
  std::vector<Marks> marks_;
  std::vector<Spot> watched_;
  Spot turn_ = -1;                // How far the sweep has got.
  std::int64_t cost_ = 0;         // Of all the cells that get turns, were none of them fresh.
  std::int64_t waived_cost_ = 0;  // Of the cells that start fresh, until the first frame.
  std::int64_t load_ = 0;
};

template <typename TakeTurn>
void Board::sweep(TakeTurn take_turn) {
  Spot first = 0;
  for (Marks& marks : marks_) {
    // A turn may wake cells ahead of it, so the word is read again after each.
    for (Word ahead = marks.awake; ahead != 0;) {
      const int place = std::countr_zero(ahead);
      const Word bit = Word{1} << place;
      const Spot at = turn_ = first + place;
      if ((marks.fresh & bit) == 0) {
        take_turn(at, kind_at(at).behaviour);
      }
      marks.fresh &= ~bit;
      ahead = marks.awake & (~Word{1} << place);
    }
    first += word_bits;
  }
  turn_ = end_;
}

template <typename TakeTurn>
void Board::scan_plainly(TakeTurn take_turn) {
  std::int64_t load = 0;
  for (turn_ = first_; turn_ < end_; ++turn_) {
    if (const Facts& facts = facts_of(element(turn_)); !is_fresh(turn_)) {
      load += facts.cost;
      take_turn(turn_, facts.behaviour);
    }
    marks_[word_of(turn_)].fresh &= ~bit_of(turn_);
  }
  turn_ = end_;
  load_ = load;
  watched_.resize(cells_.size());
  std::iota(watched_.begin(), watched_.end(), 0);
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
  if (kept > 1) {
    forget_repeats();
  }
}

}  // namespace rockfall::classic
