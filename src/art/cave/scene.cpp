#include "art/cave/scene.hpp"

#include <algorithm>

#include "art/cave/ghost_figure.hpp"
#include "art/cave/layers.hpp"
#include "art/cave/motion.hpp"
#include "art/cave/route.hpp"
#include "art/cave/sprites/lights.hpp"
#include "art/cave/terrain.hpp"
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

}  // namespace

struct Scene::Parts {
  Motion motion;
  CaveNumber number = 1;
  Duration last_drawn;
  Camera camera;
  Shot shot;
  GhostFigure ghost;
  float haze = 0;  // From 0 to 1, while time runs backwards.
  Terrain terrain;
  SpriteCache sprites;

  // Brings up to date what follows the framing as well as the game.
  void follow(const Framing& framing) {
    const View& view = motion.view();
    const float seconds = (motion.now() - last_drawn).seconds();
    last_drawn = motion.now();
    motion.lean(framing.intent, seconds);
    shot = camera.follow(framing, view.tiles.size(), motion.place_of_miner(),
                         motion.miner_animation().travel(view), seconds);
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
  parts.follow(framing);
  const bool reduced_motion = framing.appearance.reduced_motion;
  Shot shaken = parts.shot;
  if (!reduced_motion && !framing.steady) {
    shaken.origin = shaken.corner_of(motion.particles().shake());
  }
  const Style style{shaken.cell, palette_for(view, parts.number, framing.appearance.high_contrast)};
  parts.sprites.begin(style);

  canvas.clip(framing.area);
  parts.terrain.draw(canvas, view.tiles, style, shaken);
  SpritePlacer placer(canvas, parts.sprites, shaken);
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
  draw_miner(placer, motion);  // Last, so that nothing ever hides it.
  canvas.clip(std::nullopt);
}

Size Scene::cave_size() const {
  return parts_->motion.view().tiles.size();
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
