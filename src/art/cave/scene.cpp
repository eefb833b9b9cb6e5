#include "art/cave/scene.hpp"

#include <algorithm>

#include "art/cave/foreseen_looks.hpp"
#include "art/cave/ghost_figure.hpp"
#include "art/cave/layers.hpp"
#include "art/cave/motion.hpp"
#include "art/cave/route.hpp"
#include "art/cave/sprites/lights.hpp"
#include "art/cave/tint.hpp"
#include "art/cave/trail.hpp"

namespace rockfall::art {
namespace {

// After a win, the route is traced from its start in this time.
constexpr float route_seconds = 0.8F;

// The haze clears slowly, so that tapping the control never makes the cave flash.
float eased_haze(float haze, bool rewinding, float seconds) {
  constexpr float gathering_seconds = 0.25F;
  constexpr float clearing_seconds = 0.6F;
  const float change = seconds / (rewinding ? gathering_seconds : -clearing_seconds);
  return std::clamp(haze + change, 0.0F, 1.0F);
}

bool has_plain_border(const Grid<Tile>& tiles) {
  const Point last{tiles.width() - 1, tiles.height() - 1};
  bool plain = last.x >= 2 && last.y >= 2;
  for (int x = 0; x <= last.x; ++x) {
    plain =
        plain && tiles[{x, 0}].thing == Thing::steel && tiles[{x, last.y}].thing == Thing::steel;
  }
  for (int y = 0; y <= last.y; ++y) {
    plain =
        plain && tiles[{0, y}].thing == Thing::steel && tiles[{last.x, y}].thing == Thing::steel;
  }
  return plain;
}

}  // namespace

struct Scene::Parts {
  Motion motion;
  CaveNumber number = 1;
  Duration last_drawn;
  Camera camera;
  Shot shot;
  GhostFigure ghost;
  float haze = 0;  // From 0 to 1, while time runs backwards.
  Renditions renditions;
  std::vector<Look> foreseen;  // Empty until it is wanted.
  bool painting_left = false;

  [[nodiscard]] Subject subject() const {
    const View& view = motion.view();
    return {view.tiles.size(), motion.place_of_miner(), motion.miner_animation().travel(view),
            has_plain_border(view.tiles)};
  }

  // Spends the rest of the frame's budget: first on what is in view, and then on what play will
  // need.
  void paint_on(const Framing& framing) {
    const bool blurred = !renditions.sharpen(camera.goal());
    painting_left = blurred || (painting_left && !framing.paints_ahead);
    if (blurred || !framing.paints_ahead) {
      return;
    }
    if (foreseen.empty()) {
      foreseen = foreseen_looks(motion.view());
    }
    const Shot in_play =
        framing.fit != Fit::whole
            ? camera.goal()
            : Camera().follow({.area = framing.area, .appearance = framing.appearance}, subject(),
                              0);
    painting_left = !renditions.paint_ahead(in_play, foreseen);
  }

  // Brings up to date what follows the framing as well as the game.
  void follow(const Framing& framing) {
    const View& view = motion.view();
    const float seconds = (motion.now() - last_drawn).seconds();
    last_drawn = motion.now();
    motion.lean(framing.intent, seconds);
    shot = camera.follow(framing, subject(), seconds);
    haze = eased_haze(haze, framing.rewinding, seconds);
    ghost.follow(framing.ghost, view.miner_pace, seconds);
  }
};

Scene::Scene() : parts_(std::make_unique<Parts>()) {}
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::start(const View& view, CaveNumber number) {
  Parts& parts = *parts_;
  parts.motion.start(view);
  parts.number = number;
  parts.last_drawn = parts.motion.now();
  parts.camera.cut();
  parts.ghost = {};
  parts.foreseen.clear();
}

void Scene::show(const View& view, std::span<const Event> events) {
  if (view.tiles.size() != parts_->motion.view().tiles.size()) {
    start(view, parts_->number);
  }
  parts_->motion.show(view, events);
}

void Scene::show_undone(const View& view, std::span<const Event> undone, int speed) {
  parts_->motion.show_undone(view, undone, speed);
}

void Scene::advance(Duration elapsed) {
  parts_->motion.advance(elapsed);
}

void Scene::draw(Canvas& canvas, const Framing& framing) {
  Parts& parts = *parts_;
  const Motion& motion = parts.motion;
  const View& view = motion.view();
  if (framing.area.empty() || view.tiles.size().area() == 0) {
    canvas.fill(framing.area, outline_ink);
    return;
  }
  const int earlier_cell = parts.camera.goal().cell;
  parts.follow(framing);
  const bool reduced_motion = framing.appearance.reduced_motion;
  Shot shaken = parts.shot;
  if (!reduced_motion && !framing.steady) {
    shaken.origin = shaken.corner_of(motion.particles().shake());
  }
  const Style style{parts.camera.goal().cell,
                    palette_for(view, parts.number, framing.appearance.high_contrast)};
  // A frame that starts a cave or a zoom usually has a new banner to paint as well.
  const bool has_time = style.cell == earlier_cell || framing.budget == paint_everything;
  parts.renditions.begin(canvas, view.tiles, style, has_time ? framing.budget : 0);

  canvas.clip(framing.area);
  parts.renditions.draw_ground(shaken);
  SpritePlacer placer(canvas, parts.renditions, shaken);
  draw_lights(placer, motion, reduced_motion);
  draw_ribbon(placer, framing.trail, view.status.miner);
  const float shown = reduced_motion ? 1 : motion.seconds_since_ending() / route_seconds;
  for (const RouteStroke& stroke :
       route_strokes(framing.route, shaken.origin, shaken.cell, shown)) {
    canvas.fill(stroke.rect, stroke.colour);
  }
  draw_miners_ring(placer, motion, framing);
  draw_things(placer, motion, reduced_motion);
  parts.ghost.draw(placer, motion.place_of_miner());
  if (!reduced_motion) {
    motion.particles().draw(placer);
  }
  if (parts.haze > 0) {
    placer.cover({paint_haze, 0}, parts.haze);
  }
  draw_markers(placer, motion, framing);
  draw_miner(placer, motion, reduced_motion);  // Last, so that nothing ever hides it.
  canvas.clip(std::nullopt);
  parts.paint_on(framing);
}

const View& Scene::view() const {
  return parts_->motion.view();
}

bool Scene::has_painting_left() const {
  return parts_->painting_left;
}

Box Scene::cells_in_view() const {
  const Shot& shot = parts_->shot;
  const Box shown = cave_on_screen();
  const float cell = real(shot.cell);
  return {(shown.x - real(shot.origin.x)) / cell, (shown.y - real(shot.origin.y)) / cell,
          shown.width / cell, shown.height / cell};
}

Vec Scene::miner_on_screen() const {
  return parts_->shot.middle_of(vec_of(parts_->motion.view().status.miner));
}

Box Scene::cave_on_screen() const {
  const Shot& shot = parts_->shot;
  const Size cave = parts_->motion.view().tiles.size();
  return box_of(intersection(
      shot.area, {shot.origin.x, shot.origin.y, cave.width * shot.cell, cave.height * shot.cell}));
}

float Scene::cell_size() const {
  return real(parts_->shot.cell);
}

bool Scene::fits_whole_cave() const {
  return parts_->shot.fits_whole_cave;
}

}  // namespace rockfall::art
