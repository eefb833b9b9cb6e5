#include "generator/common/site.hpp"

namespace rockfall::generator {

Site::Site(Size size, Random random)
    : cells_(size, Cell::steel), uses_(size, Use::reserved), random_(random) {
  for (const Point offset : Points({right(), bottom()})) {
    const Point at = offset + Direction::down_right;
    cells_[at] = Cell::dirt;
    uses_[at] = Use::free;
  }
}

Point Site::random_point() {
  return {random_.between(1, right()), random_.between(1, bottom())};
}

bool Site::is_reserved(Point at) const {
  return uses_.value_or(at, Use::reserved) == Use::reserved;
}

bool Site::is_free_dirt(Point at) const {
  return !is_reserved(at) && cells_[at] == Cell::dirt;
}

void Site::reserve(Point at) {
  if (uses_.contains(at)) {
    uses_[at] = Use::reserved;
  }
}

void Site::reserve_around(Point centre) {
  for (const Point offset : Points({3, 3})) {
    reserve(centre + Direction::up_left + offset);
  }
}

void Site::put(Point at, Cell cell) {
  if (!is_reserved(at)) {
    cells_[at] = cell;
  }
}

void Site::fill(Point corner, Size size, Cell cell) {
  for (const Point offset : Points(size)) {
    put(corner + offset, cell);
  }
}

}  // namespace rockfall::generator
