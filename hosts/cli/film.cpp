#include "cli/film.hpp"

#include <utility>

#include "play/run.hpp"

namespace rockfall::cli {

Film::Film(const Script& script) : script_(script), game_(script.cave) {
  for (Duration passed; passed < script.start; passed += step_length) {
    pass_a_sixtieth();
  }
  scene_.start(game_.view(), script.colours_of);
}

bool Film::pass_a_sixtieth() {
  until_next_ -= step_length;
  if (until_next_ >= Duration{}) {
    return false;
  }
  events_.clear();
  until_next_ += std::cmp_less(played_, script_.moves.size())
                     ? game_.advance(script_.moves[played_], events_)
                     : step_length;
  ++played_;
  return true;
}

void Film::advance() {
  for (Duration passed; passed < frame_length; passed += step_length) {
    if (pass_a_sixtieth()) {
      scene_.show(game_.view(), events_);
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
    const Status status = game_.status();
    scene_.draw(canvas_, {.area = layout.cave, .steady = true});
    hud_.draw(canvas_, layout,
              {.status = status,
               .score = status.score,
               .lives = play::starting_lives,
               .cave_label = script_.cave.name()},
              {}, scene_.miner_on_screen());
  } else {
    // The camera shows a whole cave when its cells are about this large in CSS pixels.
    constexpr float comfortable_cell = 32;
    const int cell = size.width / game_.view().tiles.width();
    const art::Appearance appearance{.pixel_ratio = static_cast<float>(cell) / comfortable_cell};
    scene_.draw(
        canvas_,
        {.area = {0, 0, size.width, size.height}, .appearance = appearance, .steady = true});
  }
  return art::rasterise(canvas_.frame());
}

}  // namespace rockfall::cli
