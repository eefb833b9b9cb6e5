#include "classic/board.hpp"

#include <algorithm>
#include <utility>

#include "classic/folding.hpp"

namespace rockfall::classic {

constinit const std::array<Board::Kind, element_count> Board::kinds = [] {
  std::array<Kind, element_count> all{};
  std::ranges::transform(table::rows, all.begin(), [](const Facts& facts) {
    const bool watched =
        (facts.traits & (trait::person | trait::brief)) != 0 || facts.element == Element::ruin;
    return Kind{facts.traits, facts.cost, facts.behaviour, watched};
  });
  return all;
}();

Board::Board(const Pieces& pieces, Edges edges, Direction gravity)
    : size_(pieces.size()),
      first_(edges.scanned ? 0 : size_.width),
      end_(size_.area() - first_),
      gravity_(Fall::towards(gravity)),
      marks_(word_of(size_.area()) + 1) {
  ROCKFALL_ASSERT(size_.area() > 0 && size_.area() <= UINT16_MAX + 1);
  const auto neighbours = std::make_shared<Neighbours[]>(static_cast<std::size_t>(size_.area()));
  for (const Point point : pieces.points()) {
    const auto at = static_cast<Spot>(cells_.size());
    int way = 0;
    for (std::uint16_t& neighbour : neighbours[at]) {
      const Point next = point + static_cast<Direction>(++way);
      const Point inside = size_.contains(next) ? next : fold(next, size_, edges);
      neighbour = static_cast<std::uint16_t>((inside.y * size_.width) + inside.x);
    }
    cells_.push_back(pieces[point].element);
    const Kind& kind = kind_at(at);
    cost_ += is_scanned(at) ? kind.cost : 0;
    if (pieces[point].fresh) {
      marks_[word_of(at)].fresh |= bit_of(at);
      waived_cost_ += is_scanned(at) ? kind.cost : 0;
    }
    if (kind.behaviour != Behaviour::idle) {
      wake(at);
    }
    if (kind.watched) {
      watched_.push_back(at);
    }
  }
  neighbours_ = neighbours;
  load_ = cost_ - waived_cost_;
}

void Board::set_gravity(Direction way) {
  gravity_ = Fall::towards(way);
  for (Spot at = first_; at < end_; ++at) {
    wake_rock(at);
  }
}

bool Board::is_like(Spot at, Piece sought) const {
  if (cells_[at] == Element::lava) {
    return sought == Element::space;
  }
  return piece(at) == sought ||
         (!sought.fresh && has_trait(sought.element, trait::earth) && has(at, trait::earth));
}

void Board::write(Spot at, Element element) {
  ROCKFALL_SLOW_ASSERT(contains(at));
  if (cells_[at] == Element::lava) {
    return;
  }
  const Kind kind = kind_of(element);
  const bool settles = (kind.traits & trait::settles) != 0;
  const int cost_before = kind_of(std::exchange(cells_[at], element)).cost;
  Marks& marks = marks_[word_of(at)];
  const Word bit = bit_of(at);
  if (is_scanned(at)) {
    cost_ += kind.cost - cost_before;
    if (at > turn_) {
      load_ += (settles ? 0 : kind.cost) - ((marks.fresh & bit) != 0 ? 0 : cost_before);
    }
    marks.awake = kind.behaviour == Behaviour::idle ? marks.awake & ~bit : marks.awake | bit;
  }
  marks.fresh = settles ? marks.fresh | bit : marks.fresh & ~bit;

  if ((kind.traits & trait::empty) != 0) {
    wake_rocks_around(at);
  } else if ((kind.traits & trait::rounded) != 0) {
    wake_rock(beside(at, gravity_.over));
  }
  if (kind.watched) {
    watched_.push_back(at);
  }
}

inline void Board::wake(Spot at) {
  if (is_scanned(at)) {
    marks_[word_of(at)].awake |= bit_of(at);
  }
}

inline void Board::wake_rock(Spot at) {
  if (kind_at(at).behaviour == Behaviour::rest) {
    wake(at);
  }
}

// Those that could fall into the gap, roll into it, or roll to the cell over it.
inline void Board::wake_rocks_around(Spot gap) {
  const Spot over = beside(gap, gravity_.over);
  wake_rock(over);
  for (const Direction side : gravity_.sides) {
    wake_rock(beside(gap, side));
    wake_rock(beside(over, side));
  }
}

// Borrows the fresh marks, of which there are none between frames.
void Board::forget_repeats() {
  std::erase_if(watched_, [&](Spot at) {
    const bool repeated = is_fresh(at);
    marks_[word_of(at)].fresh |= bit_of(at);
    return repeated;
  });
  clear_fresh_marks();
}

}  // namespace rockfall::classic
