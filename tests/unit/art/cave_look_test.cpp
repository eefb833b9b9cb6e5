// What a player must be able to see, whatever the palette.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "art/cave/icons.hpp"
#include "art/cave/picture.hpp"
#include "art/cave/sprites/palette.hpp"
#include "art/maths.hpp"

namespace rockfall::art {
namespace {

constexpr int small_cell = 14;
constexpr int caves = 21;

struct Kind {
  const char* name;
  Tile tile;
  bool exit_open = false;
};

constexpr std::array kinds{Kind{"earth", {Thing::dirt}},
                           Kind{"bricks", {Thing::wall}},
                           Kind{"steel", {Thing::steel}},
                           Kind{"boulder", {Thing::boulder}},
                           Kind{"diamond", {Thing::diamond}},
                           Kind{"deadly diamond", {.thing = Thing::diamond, .falling = true}},
                           Kind{"firefly", {Thing::firefly, Direction::up}},
                           Kind{"closed exit", {Thing::exit}},
                           Kind{"open exit", {Thing::exit}, true},
                           Kind{"miner", {Thing::miner}},
                           Kind{"entrance", {Thing::entrance}},
                           Kind{"butterfly", {Thing::butterfly}},
                           Kind{"amoeba", {Thing::amoeba}},
                           Kind{"slime", {Thing::slime}},
                           Kind{"magic wall", {Thing::magic_wall}},
                           Kind{"growing wall", {Thing::growing_wall}},
                           Kind{"doll", {Thing::doll}},
                           Kind{"gravestone", {Thing::gravestone}},
                           Kind{"box", {Thing::box}},
                           Kind{"trapped diamond", {Thing::trapped_diamond}},
                           Kind{"key", {Thing::key}},
                           Kind{"clock", {Thing::clock}},
                           Kind{"sweet", {Thing::sweet}},
                           Kind{"acid", {Thing::acid}},
                           Kind{"fly switch", {Thing::fly_switch}},
                           Kind{"bomb", {Thing::bomb}}};

float grey_of(Colour colour) {
  return (0.299F * real(colour.red)) + (0.587F * real(colour.green)) + (0.114F * real(colour.blue));
}

// The greys of a thing in a tunnel and just round it, with brightness and contrast taken out.
std::vector<float> shape_of(const Kind& kind, CaveNumber number, bool high_contrast, int world) {
  constexpr int margin = 3;
  View view{.tiles = Grid<Tile>({3, 3}, {Thing::space}), .diamonds_crush = true, .world = world};
  view.tiles[{1, 1}] = kind.tile;
  view.status.exit_open = kind.exit_open;
  const Image picture = picture_of(view, small_cell, number, high_contrast);
  std::vector<float> greys;
  for (const Point pixel : Points({small_cell + (2 * margin), small_cell + (2 * margin)})) {
    greys.push_back(grey_of(picture[pixel + Point{small_cell - margin, small_cell - margin}]));
  }
  const float mean = std::reduce(greys.begin(), greys.end()) / static_cast<float>(greys.size());
  std::ranges::for_each(greys, [&](float& grey) { grey -= mean; });
  const float norm = std::sqrt(std::inner_product(greys.begin(), greys.end(), greys.begin(), 0.0F));
  std::ranges::for_each(greys, [&](float& grey) { grey /= norm; });
  return greys;
}

// A correlation of 1 would be the same shape in another shade.
void expect_unlike_shapes(CaveNumber number, bool high_contrast, int world = 0) {
  constexpr float most_alike = 0.9F;
  std::vector<std::vector<float>> shapes;
  for (const Kind& kind : kinds) {
    const std::vector<float> shape = shape_of(kind, number, high_contrast, world);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      EXPECT_LT(std::inner_product(shape.begin(), shape.end(), shapes[i].begin(), 0.0F), most_alike)
          << kind.name << " and " << kinds[i].name << " in cave " << number << " of world " << world
          << (high_contrast ? " in high contrast" : "");
    }
    shapes.push_back(shape);
  }
}

TEST(CaveLook, EachKindOfThingHasItsOwnShapeInGreyAtFourteenPixels) {
  for (CaveNumber number = 1; number <= caves; ++number) {
    if (number == 1 || palette_for(number, false) != palette_for(number - 1, false)) {
      expect_unlike_shapes(number, false);
    }
  }
  expect_unlike_shapes(1, true);
  for (int world = 1; world <= world_count; ++world) {
    expect_unlike_shapes(1, false, world);
  }
}

TEST(CaveLook, AWorldAloneChoosesTheColoursAndNoTwoHaveLikeEarth) {
  const auto earth_of = [](int world, CaveNumber number) {
    const View view{.tiles = Grid<Tile>({1, 1}, {Thing::dirt}), .world = world};
    return picture_of(view, small_cell, number, false)[{small_cell / 2, small_cell / 2}];
  };
  for (int world = 1; world <= world_count; ++world) {
    const Colour own = earth_of(world, 1);
    EXPECT_EQ(own, earth_of(world, 2));
    for (int earlier = 1; earlier < world; ++earlier) {
      const Colour other = earth_of(earlier, 1);
      EXPECT_GT(std::abs(own.red - other.red) + std::abs(own.green - other.green) +
                    std::abs(own.blue - other.blue),
                45)
          << world << " and " << earlier;
    }
  }
}

TEST(CaveLook, TheHighContrastIconHasAWhiteEdge) {
  const auto whites = [](const Image& icon) {
    return std::ranges::count_if(icon.values(),
                                 [](Colour at) { return at.alpha > 127 && grey_of(at) > 235; });
  };
  EXPECT_GT(whites(diamond_icon(32, true)), whites(diamond_icon(32, false)) + 32);
}

}  // namespace
}  // namespace rockfall::art
