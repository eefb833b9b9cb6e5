// Directions, grids, and cells as text.
#include <gtest/gtest.h>

#include "cave/cell.hpp"

namespace rockfall {
namespace {

TEST(Geometry, YGrowsDownwards) {
  const Point at{5, 5};
  EXPECT_EQ(at + Direction::none, at);
  EXPECT_EQ(at + Direction::left, (Point{4, 5}));
  EXPECT_EQ(at + Direction::down, (Point{5, 6}));
  EXPECT_EQ(at + Direction::up_left, at + Direction::up + Direction::left);
  EXPECT_EQ(at + Direction::up_right, at + Direction::up + Direction::right);
  EXPECT_EQ(at + Direction::down_left, at + Direction::down + Direction::left);
  EXPECT_EQ(at + Direction::down_right, at + Direction::down + Direction::right);
}

TEST(Geometry, TurnsAreQuarterTurns) {
  for (const Direction way : straight_directions) {
    const Point ahead = offset(way);
    EXPECT_EQ(offset(turned_right(way)), (Point{-ahead.y, ahead.x}));
    EXPECT_EQ(offset(turned_left(way)), (Point{ahead.y, -ahead.x}));
    EXPECT_EQ(offset(opposite(way)), (Point{-ahead.x, -ahead.y}));
  }
}

TEST(Geometry, DistanceCountsStraightMoves) {
  EXPECT_EQ(distance({1, 7}, {4, 3}), 7);
}

std::vector<Point> points_of(Size size) {
  std::vector<Point> points;
  for (const Point at : Points(size)) {
    points.push_back(at);
  }
  return points;
}

TEST(Grid, PointsComeInReadingOrder) {
  EXPECT_EQ(points_of({2, 2}), (std::vector<Point>{{0, 0}, {1, 0}, {0, 1}, {1, 1}}));
}

TEST(Grid, AnEmptyOneHasNoPoints) {
  EXPECT_TRUE(points_of({0, 3}).empty());
  EXPECT_TRUE(points_of({3, 0}).empty());
}

TEST(Cells, OutsideIsSteelOnEverySide) {
  const Cells cells({3, 2}, Cell::dirt);
  EXPECT_EQ(cell_at(cells, {2, 1}), Cell::dirt);
  for (const Point outside : {Point{-1, 1}, Point{3, 0}, Point{0, -1}, Point{0, 2}}) {
    EXPECT_EQ(cell_at(cells, outside), Cell::steel);
  }
}

TEST(Cells, EachSymbolOfAMapStandsForOneCell) {
  const std::vector<std::pair<char, Cell>> legend{
      {' ', Cell::space},      {'.', Cell::dirt},          {'w', Cell::wall},
      {'W', Cell::steel},      {'r', Cell::boulder},       {'d', Cell::diamond},
      {'P', Cell::miner},      {'X', Cell::exit},          {'Q', Cell::firefly_left},
      {'o', Cell::firefly_up}, {'O', Cell::firefly_right}, {'q', Cell::firefly_down}};
  for (const auto& [symbol, cell] : legend) {
    EXPECT_EQ(cell_of(symbol), cell);
    EXPECT_EQ(symbol_of(cell), symbol);
  }
  EXPECT_FALSE(cell_of('R'));
  EXPECT_FALSE(cell_of('\0'));
}

TEST(Cells, AreDrawnFoundAndCounted) {
  Cells cells({3, 2}, Cell::dirt);
  cells[{2, 0}] = Cell::falling_boulder;
  cells[{0, 1}] = Cell::falling_diamond;
  cells[{1, 1}] = Cell::falling_boulder;
  EXPECT_EQ(map_of(cells), (Map{"..r", "dr."}));
  EXPECT_EQ(find_cell(cells, Cell::falling_boulder), (Point{2, 0}));
  EXPECT_FALSE(find_cell(cells, Cell::miner));
  EXPECT_EQ(count_cells(cells, is_boulder), 2);
  EXPECT_EQ(count_cells(cells, is_round), 3);
}

}  // namespace
}  // namespace rockfall
