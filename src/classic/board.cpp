#include "classic/board.hpp"

#include <utility>

#include "classic/folding.hpp"

namespace rockfall::classic {

constinit const std::array<Board::Kind, 256> Board::kinds = [] {
  std::array<Kind, 256> all{};
  for (std::size_t i = 0; i < table::rows.size(); ++i) {
    const Facts& facts = table::rows[i];
    all[i] = {facts.traits, facts.behaviour, facts.cost};
    all[i].watched = facts.behaviour == Behaviour::follow_input ||
                     facts.behaviour == Behaviour::hatch || facts.behaviour == Behaviour::age ||
                     static_cast<Element>(i) == Element::ruin;
    // The two traits that a fresh cell keeps.
    all[i | fresh].traits = facts.traits & trait::blastproof;
  }
  all[static_cast<std::size_t>(Element::miner) | fresh].traits = trait::bait;
  return all;
}();

Board::Board(const Elements& elements, Edges edges)
    : size_(elements.size()),
      first_(edges.scanned ? 0 : size_.width),
      end_(size_.area() - first_),
      awake_(word_of(size_.area()) + 1) {
  ROCKFALL_ASSERT(size_.area() > 0 && size_.area() <= UINT16_MAX + 1);
  const auto neighbours = std::make_shared<Neighbours[]>(static_cast<std::size_t>(size_.area()));
  for (const Point point : elements.points()) {
    const auto at = static_cast<Spot>(cells_.size());
    int way = 0;
    for (std::uint16_t& neighbour : neighbours[at]) {
      const Point next = point + static_cast<Direction>(++way);
      const Point inside = size_.contains(next) ? next : fold(next, size_, edges);
      neighbour = static_cast<std::uint16_t>((inside.y * size_.width) + inside.x);
    }
    const Facts& facts = facts_of(elements[point]);
    cells_.push_back(static_cast<std::uint8_t>(elements[point]));
    cost_ += is_scanned(at) ? facts.cost : 0;
    if (facts.behaviour != Behaviour::idle) {
      wake(at);
    }
    if (kinds[cells_.back()].watched) {
      watched_.push_back(at);
    }
  }
  neighbours_ = neighbours;
  load_ = cost_;
}

void Board::write(Spot at, Element element) {
  ROCKFALL_SLOW_ASSERT(contains(at) && element != Element::none);
  const auto plain = static_cast<std::uint8_t>(element);
  const Kind kind = kinds[plain];
  const std::uint8_t cell = (kind.traits & trait::settles) != 0 ? plain | fresh : plain;
  const std::uint8_t before = std::exchange(cells_[at], cell);
  if (is_scanned(at)) {
    cost_ += kind.cost - kinds[before & ~fresh].cost;
    load_ += at > turn_ ? kinds[cell].cost - kinds[before].cost : 0;
  }

  if (kind.behaviour == Behaviour::idle) {
    clear_awake(at);
  } else {
    wake(at);
  }
  if (element == Element::space) {
    wake_rock(beside(at, Direction::up));
    wake_rock(beside(at, Direction::left));
    wake_rock(beside(at, Direction::right));
    wake_rock(beside(at, Direction::up_left));
    wake_rock(beside(at, Direction::up_right));
    return;
  }
  if ((kind.traits & trait::round) != 0) {
    wake_rock(beside(at, Direction::up));
  }
  if (cell != plain && (at < turn_ || !is_scanned(at))) {
    left_fresh_.push_back(at);
  }
  if (kind.watched) {
    watched_.push_back(at);
  }
}

void Board::begin_frame() {
  ROCKFALL_SLOW_ASSERT(left_fresh_.empty());
  turn_ = -1;
  load_ = cost_;
}

inline void Board::wake(Spot at) {
  if (is_scanned(at)) {
    awake_[word_of(at)] |= bit_of(at);
  }
}

inline void Board::wake_rock(Spot at) {
  if (kinds[cells_[at]].behaviour == Behaviour::rest) {
    wake(at);
  }
}

// Borrows the fresh marks, of which there are none between frames.
void Board::forget_repeats() {
  std::erase_if(watched_, [&](Spot at) {
    const bool repeated = is_fresh(at);
    cells_[at] |= fresh;
    return repeated;
  });
  for (const Spot at : watched_) {
    cells_[at] &= static_cast<std::uint8_t>(~fresh);
  }
}

}  // namespace rockfall::classic
