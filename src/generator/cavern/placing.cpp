#include "generator/cavern/placing.hpp"

#include <optional>
#include <vector>

namespace rockfall::generator {
namespace {

constexpr int places_tried = 200;
constexpr int no_room = 1000;

// One cell of a piece, measured from its top left corner.
struct Part {
  Point at;
  Cell cell = Cell::dirt;
};
using Parts = std::vector<Part>;

Parts parts_of(Piece piece, bool mirrored) {
  Parts parts;
  const Size size = piece.size();
  for (const Point at : Points(size)) {
    if (const std::optional<Cell> cell = cell_of(piece.symbol_at(at))) {
      parts.push_back({{mirrored ? size.width - 1 - at.x : at.x, at.y}, *cell});
    }
  }
  return parts;
}

bool needs_lining(Cell cell) {
  return cell != Cell::wall && cell != Cell::boulder;
}

// How much of what is already there a piece would spoil.
int damage(const Site& site, const Parts& parts, Point corner) {
  int total = 0;
  for (const Part part : parts) {
    const Point at = corner + part.at;
    if (site.is_reserved(at)) {
      return no_room;
    }
    total += site.cells()[at] != Cell::dirt && site.cells()[at] != part.cell ? 1 : 0;
  }
  return total;
}

void build(Site& site, const Parts& parts, Point corner) {
  for (const Part part : parts) {
    site.put(corner + part.at, part.cell);
    site.reserve(corner + part.at);
  }
  // The lining keeps fireflies in, rocks out and doors clear.
  for (const Part part : parts) {
    if (!needs_lining(part.cell)) {
      continue;
    }
    for (const Direction way : straight_directions) {
      const Point beside = corner + part.at + way;
      if (part.cell == Cell::dirt || cell_at(site.cells(), beside) == Cell::space) {
        site.put(beside, Cell::dirt);
      }
      site.reserve(beside);
    }
  }
}

}  // namespace

void place_at(Site& site, Piece piece, Point corner) {
  build(site, parts_of(piece, false), corner);
}

bool place_somewhere(Site& site, Piece piece) {
  Random& random = site.random();
  const Parts parts = parts_of(piece, random.percent(50));
  const Size size = piece.size();
  Point best;
  int least = no_room;
  for (int i = 0; i < places_tried && least > 0; ++i) {
    // The piece keeps clear of the border, so that no door opens on to steel.
    const Point corner{random.between(2, site.right() - size.width),
                       random.between(2, site.bottom() + 1 - size.height)};
    if (const int spoiled = damage(site, parts, corner); spoiled < least) {
      least = spoiled;
      best = corner;
    }
  }
  if (least == no_room) {
    return false;
  }
  build(site, parts, best);
  return true;
}

}  // namespace rockfall::generator
