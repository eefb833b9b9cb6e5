// The look of what only classic caves have.
#include <gtest/gtest.h>

#include "art/cave/glides.hpp"
#include "art/cave/miner_animation.hpp"
#include "art/cave/picture.hpp"
#include "art/cave/scene.hpp"
#include "art/cave/tint.hpp"
#include "cave/classic/element.hpp"

namespace rockfall::art {
namespace {

View empty_cave() {
  return {.tiles = Grid<Tile>({8, 6}), .tick = milliseconds(150), .miner_pace = milliseconds(150)};
}

TEST(ClassicLook, EveryElementShows) {
  const Style style{14, palette_for(1, false)};
  for (const classic::Facts& facts : classic::table::rows) {
    if (const Look look = look_of({.tile = facts.look})) {
      const Image sprite = look.paint(style, look.frame);
      EXPECT_TRUE(std::ranges::any_of(sprite.values(), [](Colour at) { return at.alpha > 127; }))
          << facts.name;
    } else if (facts.look.thing != Thing::space) {
      EXPECT_NE(ground_under(facts.look), Ground::tunnel) << facts.name;
    }
  }
}

// How bright each pixel of a cell of 14 px is, with the tile standing alone in a tunnel.
std::vector<int> greys_of(Tile tile) {
  constexpr int side = 14;
  View view{.tiles = Grid<Tile>({3, 3})};
  view.tiles[{1, 1}] = tile;
  const Image picture = picture_of(view, side, 1, false);
  std::vector<int> greys;
  for (const Point step : Points({side, side})) {
    const Colour colour = picture[Point{side, side} + step];
    greys.push_back(((3 * colour.red) + (6 * colour.green) + colour.blue) / 10);
  }
  return greys;
}

TEST(ClassicLook, EachLaterThingDiffersFromEveryOtherInGreyAt14Pixels) {
  constexpr int plain_difference = 40;
  constexpr int fewest_pixels = 20;  // A tenth of the cell.
  std::vector<std::pair<classic::Facts, std::vector<int>>> seen;
  for (const classic::Facts& facts : classic::table::rows) {
    if (std::ranges::any_of(
            seen, [&](const auto& other) { return other.first.look.thing == facts.look.thing; })) {
      continue;
    }
    const std::vector<int> greys = greys_of(facts.look);
    for (const auto& [other, other_greys] : seen) {
      int differing = 0;
      for (std::size_t pixel = 0; pixel < greys.size(); ++pixel) {
        differing += std::abs(greys[pixel] - other_greys[pixel]) >= plain_difference ? 1 : 0;
      }
      EXPECT_TRUE(!is_later(facts.element) || differing >= fewest_pixels)
          << facts.name << " and " << other.name << " differ in " << differing << " pixels";
    }
    seen.emplace_back(facts, greys);
  }
}

TEST(ClassicLook, ARockTurnsOnlyAcrossGravityAndBouncesAgainstIt) {
  View view = empty_cave();
  view.status.gravity = Direction::left;
  Glides glides;
  glides.start(view.tiles.size());
  glides.note({EventKind::moved, Thing::boulder, {2, 1}, {3, 1}}, view, {});
  glides.note({EventKind::moved, Thing::boulder, {5, 3}, {5, 2}}, view, {});
  EXPECT_EQ(glides.at({2, 1}).turns_at({}), glides.at({2, 1}).turns_at(view.tick));
  EXPECT_LT(glides.at({5, 3}).turns_at({}), glides.at({5, 3}).turns_at(view.tick));
  glides.note({EventKind::landed, Thing::boulder, {2, 1}, {2, 1}}, view, view.tick);
  const Vec bounce = glides.at({2, 1}).offset(view.tick + milliseconds(60));
  EXPECT_GT(bounce.x, 0);
  EXPECT_EQ(bounce.y, 0);
}

TEST(ClassicLook, AmoebaFillsTheSideThatTouchesMore) {
  View view = empty_cave();
  view.tiles[{1, 1}] = view.tiles[{2, 1}] = {Thing::amoeba};
  const Look look =
      look_of({.tile = {Thing::amoeba}, .like_neighbours = like_neighbours_of(view.tiles, {1, 1})});
  const Image sprite = look.paint({64, palette_for(1, false)}, look.frame);
  EXPECT_EQ((sprite[{63, 32}].alpha), 255);
  EXPECT_EQ((sprite[{0, 32}].alpha), 0);
}

TEST(ClassicLook, WhatCrossesAnEdgeComesInFromOutside) {
  const View view = empty_cave();
  Glides glides;
  glides.start(view.tiles.size());
  glides.note({EventKind::moved, Thing::firefly, {0, 3}, {7, 2}}, view, {});
  glides.note({EventKind::milled, Thing::diamond, {4, 0}, {4, 5}}, view, {});
  EXPECT_EQ(glides.at({0, 3}).offset({}), (Vec{-1, 0}));
  EXPECT_EQ(glides.at({4, 0}).offset({}), (Vec{0, -1}));
}

TEST(ClassicLook, OnlyTheLeadIsActed) {
  const Event snap{EventKind::snapped, Thing::dirt, {1, 1}, {2, 1}};
  MinerAnimation animation;
  animation.note(snap, {5, 5});
  EXPECT_FALSE(animation.faces_left());
  animation.note(snap, {2, 1});
  EXPECT_EQ(animation.look(empty_cave()).frame / (2 * miner_beats), static_cast<int>(Act::snap));
}

TEST(ClassicLook, TheCauseOfABlastIsMarkedBeforeTheCaveEnds) {
  const auto quads = [](bool gone) {
    View view = empty_cave();
    view.status = {.killer = {Thing::butterfly, {2, 2}}, .miner = {-3, 2}, .miner_gone = gone};
    Scene scene;
    Canvas canvas;
    scene.start(view, 1);
    canvas.begin({200, 140});
    scene.draw(canvas, {.area = {0, 0, 200, 140}});
    return canvas.frame().quads.size();
  };
  EXPECT_GT(quads(true), quads(false));
}

TEST(ClassicLook, ATintLendsItsHueUnlessItIsGreyOrContrastIsHigh) {
  View view = empty_cave();
  view.tint = {.dirt = 0x00FF00, .steel = 0xFFFFFF, .brick = 0x00F000};
  const Palette tinted = palette_for(view, 1, false);
  EXPECT_GT(tinted.earth.light.green, tinted.earth.light.red);
  EXPECT_EQ(tinted.brick.light.blue, tinted.brick.light.red);
  EXPECT_EQ(palette_for(view, 1, true), palette_for(1, true));
  view.tint = {.dirt = 0x000000, .steel = 0xFFFFFF, .brick = 0x808080};
  EXPECT_EQ(palette_for(view, 1, false), palette_for(1, false));
}

TEST(ClassicLook, NoEarthIsBlueLikeIce) {
  std::vector<Palette> palettes;
  for (int number = 1; number <= 7; ++number) {
    palettes.push_back(palette_for(number, false));
    palettes.push_back(palette_of_world(std::min(number, world_count), false));
  }
  for (const std::uint32_t dirt : {0x0000FFU, 0x00FFFFU, 0x80C0FFU, 0x4040C0U}) {
    View view = empty_cave();
    view.tint = {.dirt = dirt};
    palettes.push_back(palette_for(view, 1, false));
  }
  for (const Palette& palette : palettes) {
    EXPECT_LT(palette.earth.light.blue, palette.earth.light.red);
  }
}

TEST(ClassicLook, AnExitThatStartsOpenLooksOpenBeforeTheQuotaIsMet) {
  const ThingState opened{.tile = {Thing::exit}, .exit_open = true};
  const ThingState born_open{.tile = {.thing = Thing::exit, .stage = 1}};
  EXPECT_EQ(look_of(born_open), look_of(opened));
  EXPECT_EQ(light_of(born_open), light_of(opened));
}

TEST(ClassicLook, EitherDirtIsDug) {
  MinerAnimation animation;
  animation.note({EventKind::walked, Thing::other_dirt, {2, 1}, {1, 1}}, {2, 1});
  EXPECT_EQ(animation.look(empty_cave()).frame / (2 * miner_beats), static_cast<int>(Act::dig));
}

}  // namespace
}  // namespace rockfall::art
