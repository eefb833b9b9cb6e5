#include "art/cave/scene.hpp"

#include <ranges>

#include "art/cave/acting.hpp"
#include "art/cave/apparition.hpp"
#include "art/cave/glides.hpp"
#include "art/cave/markers.hpp"
#include "art/cave/particles.hpp"
#include "art/cave/sprites/props.hpp"
#include "art/cave/sprites/signs.hpp"
#include "art/cave/terrain.hpp"
#include "art/cave/tint.hpp"
#include "art/cave/trail.hpp"

namespace rockfall::art {
namespace {

// Loops are timed within this, where a float is still exact enough.
constexpr Duration longest_loop = milliseconds(3'600'000);
// Light from a thing this many cells off screen can still be seen.
constexpr int light_reach = 3;

// A classic cave runs on for a while after its miner is blown up.
Outcome seen_outcome(const Status& status) {
  return status.miner_gone && status.outcome == Outcome::playing ? Outcome::dead : status.outcome;
}

void draw_load(Stage& stage, Tile tile, Vec place) {
  constexpr Vec hip{-0.26F, 0.22F};
  if (tile.thing == Thing::miner && tile.stage == 1) {
    stage.put_sized({paint_bomb}, place + hip, 0.9F);
  }
}

}  // namespace

struct Scene::Parts {
  View view;
  int depth = 1;
  std::vector<Point> exits;
  Steps first_step = 0;

  Duration now;
  Duration last_drawn;
  Duration opened;
  Duration ended;

  Glides glides;
  Acting acting;
  Apparition ghost;
  Particles particles;
  Camera camera;
  Shot shot;
  bool calm = false;  // Motion is reduced, so loops keep still.
  float haze = 0;     // From 0 to 1, while time runs backwards.

  Style style;
  Terrain terrain;
  Atlas atlas;

  void take(const View& next);
  void restyle(const Appearance& appearance);
  void draw_lights(Stage& stage) const;
  void draw_miners_light(Stage& stage) const;
  void draw_things(Stage& stage) const;
  void draw_miner(Stage& stage) const;
  void draw_markers(Stage& stage, const Framing& framing) const;
  void ease_haze(bool rewinding);

  [[nodiscard]] float since(Duration then) const { return (now - then).seconds(); }
  [[nodiscard]] Rect cells_near_screen(int margin) const;
  [[nodiscard]] bool has_killer() const;
  [[nodiscard]] bool is_striking(Point cell) const;
  [[nodiscard]] Tile lead() const { return view.tiles.value_or(view.status.miner, {}); }
  [[nodiscard]] Vec place_of(Point cell) const;
  [[nodiscard]] Moment moment_at(Point cell) const;
};

void Scene::Parts::take(const View& next) {
  view = next;
  // The winner stands in the exit's cell, and the exit should still be seen behind it.
  if (view.status.outcome == Outcome::won && view.tiles.contains(view.status.miner)) {
    view.tiles[view.status.miner] = {Thing::exit};
  }
}

void Scene::Parts::restyle(const Appearance& appearance) {
  const Style wanted{shot.cell, palette_for(view, depth, appearance.high_contrast)};
  if (wanted != style) {
    style = wanted;
    atlas.clear();
  }
}

Rect Scene::Parts::cells_near_screen(int margin) const {
  const Rect cells = shot.visible_cells();
  return intersection(
      {cells.x - margin, cells.y - margin, cells.width + (2 * margin), cells.height + (2 * margin)},
      {0, 0, view.tiles.width(), view.tiles.height()});
}

bool Scene::Parts::has_killer() const {
  const Killer& killer = view.status.killer;
  return seen_outcome(view.status) == Outcome::dead && killer.at != view.status.miner &&
         killer.thing != Thing::miner;
}

bool Scene::Parts::is_striking(Point cell) const {
  return cell == view.status.killer.at && has_killer() && lead().thing == Thing::miner;
}

Vec Scene::Parts::place_of(Point cell) const {
  constexpr float lunge = 0.25F;
  constexpr float lunge_seconds = 0.06F;
  if (!view.tiles.contains(cell)) {
    return vec_of(cell);
  }
  const Vec place = vec_of(cell) + glides.at(cell).offset(now);
  if (is_striking(cell)) {
    // The rules leave a killer beside the miner, but it should be seen to strike.
    return place +
           (vec_of(view.status.miner - cell) * (lunge * ramp(0, lunge_seconds, since(ended))));
  }
  return place;
}

Moment Scene::Parts::moment_at(Point cell) const {
  const Glide& glide = glides.at(cell);
  Tile tile = view.tiles[cell];
  tile.falling = tile.falling || is_striking(cell);
  return {.tile = tile,
          .identity = glide.identity,
          .turns = glide.turns_at(now),
          .seconds = calm ? 0 : Duration{now.thirds % longest_loop.thirds}.seconds(),
          .exit_open = view.status.exit_open,
          .diamonds_crush = view.diamonds_crush,
          .kin = kin_of(view.tiles, cell),
          .offset = tile.thing == Thing::miner ? glide.offset(now) : Vec{}};
}

void Scene::Parts::draw_lights(Stage& stage) const {
  const Rect cells = cells_near_screen(light_reach);
  for (int y = cells.y; y < cells.y + cells.height; ++y) {
    for (int x = cells.x; x < cells.x + cells.width; ++x) {
      if (const Look light = light_of(moment_at({x, y}))) {
        stage.put(light, place_of({x, y}), 1, Blend::add);
      }
    }
  }
}

void Scene::Parts::draw_miners_light(Stage& stage) const {
  constexpr Vec lamp{0.3F, -0.36F};
  const Vec miner = place_of(view.status.miner);
  if (view.status.outcome == Outcome::won) {
    mark_winner(stage, miner, since(ended), calm);
  } else if (view.status.outcome == Outcome::playing && lead().thing == Thing::miner) {
    const bool left = acting.faces_left();
    const Vec middle{(lamp.x + beam_reach) * (left ? -1.0F : 1.0F), lamp.y};
    stage.put({paint_lamp_beam, left ? 1 : 0}, miner + middle, 1, Blend::add);
  }
}

void Scene::Parts::draw_things(Stage& stage) const {
  const Rect cells = cells_near_screen(2);
  std::vector<Point> sieves;
  for (int y = cells.y; y < cells.y + cells.height; ++y) {
    for (int x = cells.x; x < cells.x + cells.width; ++x) {
      const Point cell{x, y};
      const Thing thing = view.tiles[cell].thing;
      const Look look = look_of(moment_at(cell));
      if (is_sieve(thing)) {
        sieves.push_back(cell);
      } else if (look && (thing != Thing::miner || cell != view.status.miner)) {
        // An exit stays put while the winner glides into its cell.
        stage.put(look, thing == Thing::exit ? vec_of(cell) : place_of(cell));
        draw_load(stage, view.tiles[cell], place_of(cell));
      }
    }
  }
  for (const Point cell : sieves) {
    stage.put(look_of(moment_at(cell)), vec_of(cell));
  }
}

void Scene::Parts::draw_miner(Stage& stage) const {
  const Point miner = view.status.miner;
  if (lead().thing == Thing::miner || view.status.outcome == Outcome::won) {
    stage.put(acting.look(view), place_of(miner));
    draw_load(stage, lead(), place_of(miner));
  }
}

void Scene::Parts::draw_markers(Stage& stage, const Framing& framing) const {
  const Vec miner = place_of(view.status.miner);
  if (has_killer()) {
    const Killer& killer = view.status.killer;
    const bool blown_up = lead().thing != Thing::miner;
    const Vec place = blown_up ? vec_of(killer.at) : place_of(killer.at);
    if (blown_up) {
      // The killer went up in the same blast, so its ghost is shown.
      constexpr float ghostly = 0.8F;
      stage.put(look_of({.tile = {killer.thing, Direction::up}}), place, ghostly);
    }
    mark_killer(stage, place, since(ended), calm);
  }
  if (seen_outcome(view.status) != Outcome::playing || framing.cover) {
    return;
  }
  draw_trail(stage, framing.guide, view.status.miner, since({}), calm);
  const bool waiting = view.status.steps == first_step || lead().thing == Thing::entrance;
  if ((waiting && framing.guide.moves.empty()) || framing.whole_cave) {
    mark_miner(stage, miner, since({}), calm);
  }
  if (view.status.exit_open && !exits.empty()) {
    const Point nearest =
        std::ranges::min(exits, {}, [&](Point exit) { return distance(exit, view.status.miner); });
    mark_open_exit(stage, vec_of(nearest), miner, since(opened), calm);
  }
}

// It clears slowly, so that tapping the control never makes the cave flash.
void Scene::Parts::ease_haze(bool rewinding) {
  constexpr float gathering_seconds = 0.25F;
  constexpr float clearing_seconds = 0.6F;
  const float change = since(last_drawn) / (rewinding ? gathering_seconds : -clearing_seconds);
  haze = std::clamp(haze + change, 0.0F, 1.0F);
}

Scene::Scene() : parts_(std::make_unique<Parts>()) {}
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::start(const View& view, int depth) {
  constexpr Duration long_ago = milliseconds(-10'000);
  Parts& parts = *parts_;
  parts.take(view);
  parts.depth = depth;
  parts.first_step = view.status.steps;
  parts.now = parts.last_drawn = {};
  parts.opened = parts.ended = long_ago;
  parts.glides.start(view.tiles.size());
  parts.acting = {};
  parts.ghost = {};
  parts.particles = {};
  parts.camera.cut();
  parts.exits.clear();
  for (const Point cell : view.tiles.points()) {
    if (view.tiles[cell].thing == Thing::exit) {
      parts.exits.push_back(cell);
    }
  }
}

void Scene::show(const View& view, std::span<const Event> events) {
  Parts& parts = *parts_;
  if (view.tiles.size() != parts.view.tiles.size()) {
    start(view, parts.depth);
  }
  if (view.status.exit_open != parts.view.status.exit_open) {
    parts.opened = parts.now;
  }
  if (seen_outcome(view.status) != seen_outcome(parts.view.status)) {
    parts.ended = parts.now;
  }
  parts.take(view);
  for (const Event& event : events) {
    parts.glides.note(event, view, parts.now);
    parts.acting.note(event, view.status.miner);
    parts.particles.note(event, view.status.miner);
  }
}

void Scene::show_undone(const View& view, std::span<const Event> undone, int speed) {
  Parts& parts = *parts_;
  parts.take(view);
  for (const Event& event : std::views::reverse(undone)) {
    parts.glides.undo(event, view, parts.now, speed);
    parts.acting.note(event, view.status.miner);  // So that the miner walks backwards.
  }
}

void Scene::advance(Duration elapsed) {
  parts_->now += elapsed;
  parts_->acting.advance(elapsed.seconds());
  parts_->particles.advance(elapsed.seconds());
}

void Scene::draw(Canvas& canvas, const Framing& framing) {
  Parts& parts = *parts_;
  const View& view = parts.view;
  if (framing.area.empty() || view.tiles.size().area() == 0) {
    canvas.fill(framing.area, outline_ink);
    return;
  }
  parts.calm = framing.appearance.reduced_motion;
  const bool lively = !parts.calm;
  parts.shot = parts.camera.follow(framing, view.tiles.size(), parts.place_of(view.status.miner),
                                   parts.acting.travel(view), parts.since(parts.last_drawn));
  parts.ease_haze(framing.rewinding);
  parts.ghost.follow(framing.ghost, view.miner_pace, parts.since(parts.last_drawn));
  parts.last_drawn = parts.now;
  parts.restyle(framing.appearance);
  Shot shaken = parts.shot;
  shaken.origin = shaken.corner_of(lively && !framing.steady ? parts.particles.shake() : Vec{});

  canvas.clip(framing.area);
  parts.terrain.draw(canvas, view.tiles, parts.style, shaken);
  Stage stage(canvas, parts.atlas, parts.style, shaken);
  parts.draw_lights(stage);
  parts.draw_miners_light(stage);
  draw_ribbon(stage, framing.guide, view.status.miner);
  parts.draw_things(stage);
  parts.ghost.draw(stage, parts.place_of(view.status.miner));
  if (lively) {
    parts.particles.draw(stage);
  }
  if (parts.haze > 0) {
    stage.cover({paint_haze, 0}, parts.haze);
  }
  parts.draw_markers(stage, framing);
  parts.draw_miner(stage);  // Last, so that nothing ever hides it.
  canvas.clip(std::nullopt);
}

Vec Scene::miner_on_screen() const {
  return parts_->shot.middle_of(vec_of(parts_->view.status.miner));
}

float Scene::cell_size() const {
  return real(parts_->shot.cell);
}

bool Scene::shows_whole_cave() const {
  return parts_->shot.shows_whole_cave;
}

bool Scene::fits_whole_cave() const {
  return parts_->shot.fits_whole_cave;
}

}  // namespace rockfall::art
