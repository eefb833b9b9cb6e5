// The caves behind the title screen, each played by its proof.
#pragma once

#include <optional>

#include "app/help/demonstration.hpp"
#include "play/cave_supply.hpp"

namespace rockfall::app {

class Backdrop {
 public:
  // Takes over the scene, and goes on to another cave whenever one is won.
  void advance(Duration elapsed, art::Scene& scene, play::CaveSupply& supply);
  // The same cave starts afresh next time.
  void stop() { shown_.reset(); }

  // The cave to have ready.
  [[nodiscard]] CaveId next_id() const;

 private:
  std::optional<Demonstration> shown_;
  std::size_t turn_ = 0;
};

}  // namespace rockfall::app
