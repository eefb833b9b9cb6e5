// The caves behind the title screen, each played by its proof.
#pragma once

#include <optional>

#include "activities/activity.hpp"
#include "activities/common/playback.hpp"
#include "play/cave_supply.hpp"

namespace rockfall::app {

class Title final : public Activity {
 public:
  Title(ActivityContext context, play::CaveSupply& supply);

  void uncover() override;
  [[nodiscard]] bool in_motion(const Menu* menu) const override;
  void advance(Duration elapsed, const Menu* menu) override;
  void draw(art::Canvas& canvas, const Menu* menu) override;

  // The caves to have dealt in good time.
  static CaveId first_cave();
  [[nodiscard]] CaveId next_cave() const;

 private:
  // The cave is dealt only when it is first shown, since a link may replace the title before that.
  Playback& shown();

  ActivityContext context_;
  play::CaveSupply& supply_;
  std::optional<Playback> shown_;
  std::size_t turn_ = 0;
};

}  // namespace rockfall::app
