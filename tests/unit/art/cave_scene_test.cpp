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

void draw_all(Terrain& terrain, Canvas& canvas, const Grid<Tile>& tiles, const Style& style,
              const Shot& shot) {
  PaintBudget unlimited;
  terrain.begin(style, tiles.size());
  terrain.paint(canvas, tiles, shot.visible_cells(), Terrain::Paint::stale, unlimited);
  terrain.draw(canvas, shot);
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
    draw_all(kept, canvas, tiles, style, shot);
    upload(canvas.frame(), on_host);
    if (round % 8 == 7) {
      Canvas fresh;
      fresh.begin(scene_screen);
      Terrain afresh;
      draw_all(afresh, fresh, tiles, style, shot);
      const Frame shown{.size = scene_screen, .textures = on_host, .quads = canvas.frame().quads};
      ASSERT_TRUE(rasterise(shown) == rasterise(fresh.frame())) << "round " << round;
    }
  }
}

TEST(CaveScene, WithLittleTimeToPaintItShowsEverythingAndComesIntoFocus) {
  const View view = rules::view_of(test::state_of({"P.r.W", ".d. .", "WrW.r"}, Rules::rockfall, 9));
  const auto draw = [](Scene& scene, Canvas& canvas, PaintWork budget) {
    canvas.begin(scene_screen);
    scene.draw(canvas, {.area = whole_screen, .budget = budget});
    return rasterise(canvas.frame());
  };
  Scene unhurried;
  Scene hurried;
  Canvas sharp_canvas;
  Canvas canvas;
  unhurried.start(view, 1);
  hurried.start(view, 1);
  const Image sharp = draw(unhurried, sharp_canvas, paint_everything);
  const auto difference_from_sharp = [&](const Image& image) {
    int sum = 0;
    for (const Point pixel : image.points()) {
      sum += std::abs(image[pixel].green - sharp[pixel].green);
    }
    return real(sum) / real(image.size().area());
  };

  const Image first = draw(hurried, canvas, paint_in_play);
  EXPECT_TRUE(hurried.has_painting_left());
  EXPECT_GT(difference_from_sharp(first), 0);
  EXPECT_LT(difference_from_sharp(first), difference_from_sharp(Image(scene_screen)) / 3);
  Image last;
  for (int frame = 0; frame < 40; ++frame) {
    last = draw(hurried, canvas, paint_in_play);
  }
  EXPECT_TRUE(last == sharp);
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

TEST(CaveSprites, AreCutDownToWhatTheyCoverAndDroppedWithTheirStyle) {
  const auto one_dot = [](const Style& style, int /*frame*/) {
    Image image({style.cell, style.cell});
    image[{10, 20}] = rgb(0xFFFFFF);
    return image;
  };
  SpriteCache sprites;
  Canvas canvas;
  PaintBudget budget;
  sprites.begin({.cell = 40});
  const PaintedSprite painted = sprites.paint(canvas, {one_dot}, budget);
  EXPECT_EQ(painted.sprite.size(), (Size{3, 3}));
  EXPECT_EQ(painted.corner, (Point{9, 19}));
  sprites.begin({.cell = 40});
  EXPECT_NE(sprites.find({one_dot}), nullptr);
  sprites.begin({.cell = 41});
  EXPECT_EQ(sprites.find({one_dot}), nullptr);
}

TEST(CaveSprites, AreDroppedBeforeTheyFillMemory) {
  const auto page_filler = [](const Style& style, int /*frame*/) {
    return Image({style.cell, style.cell}, rgb(0xFFFFFF));
  };
  SpriteCache sprites;
  Canvas canvas;
  PaintBudget budget;
  for (int pose = 0; pose < 100; ++pose) {
    sprites.begin({.cell = 260});
    sprites.paint(canvas, {page_filler, pose}, budget);
  }
  EXPECT_LT(canvas.frame().textures.size(), 64);
}

}  // namespace
}  // namespace rockfall::art
