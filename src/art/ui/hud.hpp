// Everything round the cave during play: readouts, buttons, the d-pad and the banner.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "art/ui/banner.hpp"
#include "art/ui/layout.hpp"
#include "art/ui/painter.hpp"
#include "art/ui/replay_bar.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

struct ButtonState {
  bool lit = false;
  bool usable = true;
  std::string_view key;  // Shown on the button.
};

struct HudModel {
  Status status;
  int score = 0;
  std::optional<int> lives;  // Not shown where failing costs nothing.
  std::string cave_label;    // Such as "Dash 3".
  std::string badge;         // Such as "Practice" or "Replay", or empty.
  bool score_and_clock = true;
  int moves = 0;
  int par = 0;  // Unless it is 0, moves and par take the places of score and lives.
  Banner banner;
  Direction pad_held = Direction::none;
  bool pad_centre_held = false;
  Direction pad_hinted = Direction::none;
  std::array<ButtonState, button_count> buttons;
  std::optional<ReplayBar> replay_bar;  // While a replay is watched.

  ButtonState& button(Button which) { return buttons[static_cast<std::size_t>(which)]; }
};

// What the scene has drawn, in device pixels.
struct CaveOnScreen {
  Box cells;
  Vec miner;
  float cell_size = 0;
};

class Hud {
 public:
  void advance(Duration elapsed);
  // Call after drawing the cave. It covers all of the screen outside `layout.cave`.
  void draw(Canvas& canvas, const Layout& layout, const HudModel& model,
            const Appearance& appearance, const CaveOnScreen& cave);

  // The banner's actions, as last drawn.
  [[nodiscard]] std::optional<int> action_at(Vec at) const;
  [[nodiscard]] std::span<const Box> action_boxes() const { return action_boxes_; }

 private:
  void notice_changes(const HudModel& model, const Appearance& appearance);

  Painter painter_;
  std::vector<Box> action_boxes_;
  std::string banner_title_;
  int diamonds_ = 0;
  float banner_age_ = 0;     // In seconds.
  float diamond_flash_ = 0;  // It falls from 1 to 0.
};

}  // namespace rockfall::art
