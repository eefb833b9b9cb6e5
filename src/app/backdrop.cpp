#include "app/backdrop.hpp"

#include "generator/generator.hpp"

namespace rockfall::app {
namespace {

constexpr CaveId shown_cave{Mode::rockfall, 3};

}  // namespace

void Backdrop::advance(Duration elapsed, art::Scene& scene) {
  if (!game_ || game_->status().outcome != Outcome::playing) {
    game_.emplace(generator::generate(shown_cave).cave);
    scene.start(game_->view(), shown_cave.number);
  }
  pacer_.add(elapsed);
  while (pacer_.step_due(false)) {
    Events events;
    pacer_.spend(game_->advance({}, events));
    scene.show(game_->view(), events);
  }
}

}  // namespace rockfall::app
