#include "generator/puzzle/sketch.hpp"

#include <array>
#include <cstdint>

#include "base/assert.hpp"
#include "cave/grid.hpp"

namespace rockfall::generator::puzzle {
namespace {

// A puzzle with a firefly asks for this many more diamonds than it holds, so that it needs the
// blast.
constexpr int diamonds_from_a_blast = 3;

enum class Piece : std::uint8_t { wall, boulder, diamond, dirt, miner, exit, space };

// A piece is as likely as its share of this list.
constexpr std::array piece_odds{Piece::wall,    Piece::wall, Piece::wall,  Piece::boulder,
                                Piece::boulder, Piece::dirt, Piece::space, Piece::space,
                                Piece::space,   Piece::space};

enum class Change : std::uint8_t { diamond, swap_with_landmark, swap_with_any, boulder, piece };

// A change is as likely as its share of this list.
constexpr std::array changes{Change::diamond,       Change::swap_with_landmark,
                             Change::swap_with_any, Change::boulder,
                             Change::piece,         Change::piece,
                             Change::piece,         Change::piece};

// The set of squares for each kind of piece but space, in the order of `Piece`.
std::array<Squares*, 6> layers_of(Layout& layout) {
  Position& start = layout.start;
  return {&layout.walls, &start.boulders, &start.diamonds, &start.dirt, &start.miner, &layout.exit};
}

void put(Layout& layout, Squares where, Piece piece) {
  int index = 0;
  for (Squares* layer : layers_of(layout)) {
    *layer = static_cast<Piece>(index++) == piece ? *layer | where : *layer & ~where;
  }
}

void exchange(Layout& layout, Squares one, Squares other) {
  const Squares both = one | other;
  for (Squares* layer : layers_of(layout)) {
    *layer ^= count(*layer & both) == 1 ? both : 0;
  }
}

Piece any_piece(Random& random) {
  return piece_odds[random.below(piece_odds.size())];
}

// One of `squares`, chosen at random.
Squares any_of(Squares squares, Random& random) {
  ROCKFALL_ASSERT(squares != 0);
  for (int skip = random.below(count(squares)); skip > 0; --skip) {
    squares &= squares - 1;
  }
  return first_of(squares);
}

Squares area_of(Size size) {
  const Squares row = top_row >> static_cast<unsigned>(side - size.width);
  return (row * left_column) >> static_cast<unsigned>(side * (side - size.height));
}

// A boulder plugs the top of the shaft from one side, with room behind it to push from.
void sink_shaft(Layout& layout, Size size, Random& random) {
  const Direction way = random.percent(50) ? Direction::left : Direction::right;
  const int inset = random.between(2, size.width - 1);
  const Squares top = square(
      {way == Direction::left ? inset : size.width - 1 - inset, random.below(size.height - 2)});
  const Squares shaft = top | below(top) | below(below(top));
  const Squares plug = shifted(top, way);
  put(layout, around(shaft), Piece::wall);
  put(layout, beside(below(below(top))) & area_of(size), Piece::dirt);
  put(layout, shaft | shifted(plug, way), Piece::space);
  put(layout, plug, Piece::boulder);
  layout.start.shaft = shaft;
}

std::optional<Layout> finished(Layout layout) {
  Position& start = layout.start;
  if (start.miner == 0 || layout.exit == 0 || come_to_rest(layout, start) == MoveResult::refused ||
      holds_a_rock(layout, start)) {
    return std::nullopt;
  }
  // What walls cut off from the miner plays no part.
  const Squares inside = flood(start.miner, ~(layout.walls | layout.exit));
  put(layout, ~(inside | layout.exit), Piece::wall);
  start.wanted = count(start.diamonds) + (start.shaft != 0 ? diamonds_from_a_blast : 0);
  const Squares ground = ground_in(layout, start);
  const bool walkable =
      (ground & layout.exit) != 0 && count(ground & start.diamonds) >= start.wanted;
  if (walkable || start.wanted == 0 || (around(inside) & layout.exit) == 0 ||
      (start.shaft & ~inside) != 0) {
    return std::nullopt;
  }
  return layout;
}

}  // namespace

std::optional<Layout> sketch(const Brief& brief, Random& random) {
  const Squares area = area_of(brief.size);
  Layout layout{.walls = ~area};
  for (const Point at : Points(brief.size)) {
    put(layout, square(at), any_piece(random));
  }
  if ((brief.ideas & idea::blast) != 0) {
    sink_shaft(layout, brief.size, random);
  }
  for (const Piece piece : {Piece::diamond, Piece::exit, Piece::miner}) {
    put(layout, any_of(area & ~around(layout.start.shaft), random), piece);
  }
  return finished(layout);
}

std::optional<Layout> vary(const Brief& brief, Layout layout, Random& random) {
  constexpr int chance_of_another_change = 45;
  const Layout original = layout;
  const Squares area = area_of(brief.size) & ~layout.start.shaft;
  Squares where = any_of(area, random);
  do {
    const Position& start = layout.start;
    switch (changes[random.below(changes.size())]) {
      case Change::diamond:
        put(layout, where, Piece::diamond);
        break;
      case Change::swap_with_landmark:
        exchange(layout, where,
                 any_of(original.start.miner | original.exit | start.diamonds, random));
        break;
      case Change::swap_with_any:
        exchange(layout, where, any_of(area, random));
        break;
      case Change::boulder:
        // A boulder stays where it is put only if something holds it up.
        put(layout, below(where) & space_in(layout, start), Piece::dirt);
        put(layout, where, Piece::boulder);
        break;
      case Change::piece:
        put(layout, where, any_piece(random));
    }
    where = any_of((around(where) & area) | where, random);
  } while (random.percent(chance_of_another_change));
  const std::optional<Layout> varied = finished(layout);
  return varied == original ? std::nullopt : varied;
}

Layout tidied(Layout layout, const Graph& graph) {
  ROCKFALL_ASSERT(graph.edge_kind() == EdgeKind::change);
  const Position start = layout.start;
  Squares active = start.shaft | start.diamonds;
  for (int node = 0; node < graph.size(); ++node) {
    const Position& position = graph.position(node);
    active |= room_in(layout, position) | (position.rocks() ^ start.rocks());
  }
  // Rocks fall through space, and the rocks that they meet decide where they roll.
  active = flood(active, space_in(layout, start));
  put(layout, ~(active | around(active) | layout.exit), Piece::wall);
  return layout;
}

}  // namespace rockfall::generator::puzzle
