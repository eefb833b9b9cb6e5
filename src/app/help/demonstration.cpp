#include "app/help/demonstration.hpp"

namespace rockfall::app {
namespace {

constexpr Duration last_look = milliseconds(1200);

}  // namespace

void Demonstration::advance(Duration elapsed, art::Scene& scene, sound::Director* director) {
  if (plan_.finished()) {
    since_end_ += elapsed;
    return;
  }
  pacer_.add(elapsed);
  while (!plan_.finished() && pacer_.step_due(false)) {
    Events events;
    pacer_.spend(game_.advance(plan_.take(), events));
    const View view = game_.view();
    scene.show(view, events);
    if (director != nullptr) {
      director->hear(events, view);
    }
  }
}

bool Demonstration::finished() const {
  return since_end_ >= last_look;
}

}  // namespace rockfall::app
