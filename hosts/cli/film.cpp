#include "cli/film.hpp"

#include <algorithm>

#include "play/run.hpp"

namespace rockfall::cli {

Steps first_step_after(play::Timeline& replay, Duration time) {
  for (Steps step = 0;; ++step) {
    replay.read_to(step + 1);
    if (replay.moment_at(step).time > time || step == replay.length()) {
      return step;
    }
  }
}

Film::Film(play::Timeline& replay, const Script& script) : replay_(replay), script_(script) {
  // A step that ends just as the film starts is the last to be left out.
  replay_.seek(first_step_after(replay_, script.start - Duration{1}));
  until_next_step_ = std::max(replay_.moment_at(replay_.position()).time - script.start, {});
  scene_.start(replay_.game().view(), script.colours_of);
}

bool Film::pass_a_sixtieth() {
  until_next_step_ -= step_length;
  if (until_next_step_ >= Duration{}) {
    return false;
  }
  events_.clear();
  until_next_step_ += replay_.at_end() ? step_length : replay_.advance(events_);
  return true;
}

void Film::advance() {
  for (Duration passed; passed < frame_length; passed += step_length) {
    if (pass_a_sixtieth()) {
      scene_.show(replay_.game().view(), events_);
    }
    scene_.advance(step_length);
    hud_.advance(step_length);
  }
}

art::Image Film::picture() {
  const Size size = script_.size;
  canvas_.begin(size);
  if (script_.as_screen) {
    const art::Layout layout = art::lay_out({.screen = size});
    const Status status = replay_.game().status();
    scene_.draw(canvas_, {.area = layout.cave, .steady = true});
    hud_.begin(canvas_, layout, {});
    hud_.draw(layout,
              {.status = status,
               .score = status.score,
               .lives = play::starting_lives,
               .cave_label = replay_.cave().name()},
              {}, {});
  } else {
    // The camera shows a whole cave when its cells are about this large in CSS pixels.
    constexpr float comfortable_cell = 32;
    const int cell = size.width / replay_.game().view().tiles.width();
    const art::Appearance appearance{.pixel_ratio = static_cast<float>(cell) / comfortable_cell};
    scene_.draw(
        canvas_,
        {.area = {0, 0, size.width, size.height}, .appearance = appearance, .steady = true});
  }
  return art::rasterise(canvas_.frame());
}

}  // namespace rockfall::cli
