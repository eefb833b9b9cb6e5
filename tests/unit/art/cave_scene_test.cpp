#include <gtest/gtest.h>

#include <algorithm>

#include "art/cave/glides.hpp"
#include "art/cave/icons.hpp"
#include "art/cave/picture.hpp"
#include "art/cave/scene.hpp"
#include "art/cave/sprite_cache.hpp"
#include "art/cave/terrain.hpp"
#include "support/caves.hpp"

namespace rockfall::art {
namespace {

constexpr Size scene_screen{200, 140};
constexpr Rect whole_screen{0, 0, scene_screen.width, scene_screen.height};

// A cave being played, and drawn after every step.
struct Playing {
  explicit Playing(const Map& map, Appearance appearance = {})
      : state(test::state_of(map, Rules::rockfall, 9)),
        framing{.area = whole_screen, .appearance = appearance} {
    scene.start(rules::view_of(state), 1);
    step();
  }

  const Frame& step(Direction direction = Direction::none) {
    const Events events = test::play(state, {{direction}});
    scene.advance(step_length);
    scene.show(rules::view_of(state), events);
    canvas.begin(scene_screen);
    scene.draw(canvas, framing);
    return canvas.frame();
  }

  rules::State state;
  Framing framing;
  Scene scene;
  Canvas canvas;
};

Map long_cave() {
  Map map(5, std::string(120, '.'));
  map[2][0] = 'P';
  return map;
}

// Like a host, copies only what a frame says has changed.
void upload(const Frame& frame, std::vector<Image>& textures) {
  textures.resize(frame.textures.size());
  for (const auto& [id, changed] : frame.uploads) {
    if (textures[id].size() != frame.textures[id].size()) {
      textures[id] = Image(frame.textures[id].size());
    }
    for (const Point step : Points({changed.width, changed.height})) {
      const Point pixel = Point{changed.x, changed.y} + step;
      textures[id][pixel] = frame.textures[id][pixel];
    }
  }
}

TEST(CaveTerrain, RepaintingWhatChangedEqualsPaintingAfresh) {
  constexpr std::array things{Thing::space, Thing::dirt, Thing::dirt, Thing::wall};
  const Style style{21, palette_for(1, false)};
  Grid<Tile> tiles({30, 9}, {Thing::dirt});
  Shot shot{.area = whole_screen, .cell = style.cell};
  Terrain kept;
  Canvas canvas;
  std::vector<Image> on_host;
  for (int round = 0; round < 40; ++round) {
    for (int i = 0; i < 6; ++i) {
      const Point cell{choice(30, {round, i}, 1), choice(9, {round, i}, 2)};
      tiles[cell].thing = things[choice(4, {round, i}, 3)];
    }
    shot.origin = {nearest_whole(-200 + (220 * wave(real(round) / 30))), -7};
    canvas.begin(scene_screen);
    kept.draw(canvas, tiles, style, shot);
    upload(canvas.frame(), on_host);
    if (round % 8 == 7) {
      Canvas fresh;
      fresh.begin(scene_screen);
      Terrain().draw(fresh, tiles, style, shot);
      const Frame shown{.size = scene_screen, .textures = on_host, .quads = canvas.frame().quads};
      ASSERT_TRUE(rasterise(shown) == rasterise(fresh.frame())) << "round " << round;
    }
  }
}

TEST(CaveScene, CoversItsAreaAndNothingElse) {
  constexpr Colour unpainted = rgb(0xFF00FF);
  Playing game({"P.r", ".d."});
  game.framing.area = {20, 10, 150, 120};
  game.canvas.begin(scene_screen);
  game.canvas.fill(whole_screen, unpainted);
  game.scene.draw(game.canvas, game.framing);
  const Image image = rasterise(game.canvas.frame());
  for (const Point pixel : image.points()) {
    ASSERT_EQ(image[pixel] != unpainted, box_of(game.framing.area).contains(vec_of(pixel)));
  }
}

TEST(CaveScene, DiggingThrowsCrumbsUnlessMotionIsReduced) {
  for (const bool reduced : {false, true}) {
    Playing game({"P..", "..."}, {.reduced_motion = reduced});
    const std::size_t before = game.step().quads.size();
    EXPECT_EQ(game.step(Direction::right).quads.size() == before, reduced);
  }
}

TEST(CaveScene, ALandingShakesTheGroundUnlessMotionIsReduced) {
  for (const bool reduced : {false, true}) {
    Playing game({"Pr.", ". .", "..."}, {.reduced_motion = reduced});
    const Rect still = game.step().quads.front().target;
    bool shook = false;
    for (int step = 0; step < 40; ++step) {
      shook = game.step().quads.front().target != still || shook;
    }
    EXPECT_NE(shook, reduced);
  }
}

TEST(CaveScene, TheMinerIsUnderWayInTheFrameOfItsMove) {
  Playing game({".....", ".P  .", "....."});
  const int before = game.step().quads.back().target.x;
  const int moved = game.step(Direction::right).quads.back().target.x - before;
  EXPECT_GT(real(moved), game.scene.cell_size() / 8);
  EXPECT_LT(real(moved), game.scene.cell_size() / 2);
}

TEST(CaveScene, TexturesAreReusedAlongACaveAndFromOneToTheNext) {
  Playing game(long_cave());
  const auto walk = [&](int cells) {
    for (int cell = 0; cell < cells; ++cell) {
      game.step(Direction::right);
    }
    return game.canvas.frame().textures.size();
  };
  const std::size_t at_first = walk(30);
  for (CaveNumber number = 2; number < 6; ++number) {
    game.scene.start(rules::view_of(game.state), number);
    EXPECT_EQ(walk(20), at_first);
  }
}

TEST(CaveGlides, ARollingBoulderKeepsItsIdentityAndTurns) {
  const View view{.tick = milliseconds(150)};
  Glides glides;
  glides.start({3, 1});
  const int identity = glides.at({0, 0}).identity;
  glides.note({EventKind::moved, Thing::boulder, {1, 0}, {0, 0}}, view, {});
  const Glide& glide = glides.at({1, 0});
  EXPECT_EQ(glide.identity, identity);
  EXPECT_EQ(glide.offset({}), (Vec{-1, 0}));
  EXPECT_EQ(glide.offset(view.tick), Vec{});
  EXPECT_GT(glide.turns_at(view.tick), glide.turns_at({}) + 0.2F);
}

TEST(CavePicture, AFallingDiamondLooksDifferentOnlyWhereItKills) {
  const auto picture = [](bool falling, bool crush) {
    const Tile diamond{.thing = Thing::diamond, .falling = falling};
    return picture_of({.tiles = Grid<Tile>({1, 1}, diamond), .diamonds_crush = crush}, 14, 1,
                      false);
  };
  EXPECT_TRUE(picture(true, false) == picture(false, false));
  EXPECT_FALSE(picture(true, true) == picture(false, true));
}

TEST(CavePicture, IsOpaqueAndTheRightSizeDownToOnePixelACell) {
  const View view = rules::view_of(test::state_of({"P.rdQ", "wWX ."}));
  for (const int cell : {1, 2, 3, 19}) {
    const Image picture = picture_of(view, cell, 2, false);
    EXPECT_EQ(picture.size(), (Size{5 * cell, 2 * cell}));
    EXPECT_TRUE(std::ranges::all_of(picture.values(), [](Colour at) { return at.alpha == 255; }));
  }
}

TEST(CaveIcon, StandsOnATransparentGround) {
  const Image icon = diamond_icon(32, false);
  ASSERT_EQ(icon.size(), (Size{32, 32}));
  EXPECT_EQ((icon[{0, 0}].alpha), 0);
  EXPECT_EQ((icon[{16, 16}].alpha), 255);
}

TEST(CaveSprites, LargeOnesAreDroppedOnlyWhenOneFrameDoesNotNeedThem) {
  constexpr int poses = 100;
  const auto page_filler = [](const Style& style, int /*frame*/) {
    return Image({style.cell, style.cell});
  };
  for (const int in_a_frame : {1, poses}) {
    SpriteCache sprites;
    Canvas canvas;
    for (int pose = 0; pose < 2 * poses; ++pose) {
      if (pose % in_a_frame == 0) {
        canvas.begin(scene_screen);
        sprites.begin({.cell = 260});
      }
      sprites.get(canvas, {page_filler, pose % poses});
    }
    EXPECT_EQ(canvas.frame().textures.size() < 64, in_a_frame == 1);
    EXPECT_EQ(canvas.frame().uploads.empty(), in_a_frame == poses);
  }
}

}  // namespace
}  // namespace rockfall::art
