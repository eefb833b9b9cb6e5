// Everything round the cave during play: readouts, buttons, the d-pad and the banner.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "art/ui/banner_plan.hpp"
#include "art/ui/layout.hpp"
#include "art/ui/painter.hpp"
#include "art/ui/replay_bar.hpp"
#include "art/ui/small_map.hpp"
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
  std::optional<int> moves;  // In a puzzle, moves and par take the places of the score and clock.
  int par = 0;               // 0 if it is not known.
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
  const View* mapped = nullptr;  // The cave, if it needs a small map.
  Box in_view;                   // The part of it that is on screen, in cells.
};

class Hud {
 public:
  void advance(Duration elapsed);
  // Call first in each frame.
  void begin(Canvas& canvas, const Layout& layout, const Appearance& appearance);
  // Sets room aside for this frame's banner, and returns what is left for a cave of that size.
  Rect make_room(const Layout& layout, const Banner& banner, Size cave);
  // Call after drawing the cave. It covers all of the screen outside `layout.cave`.
  void draw(const Layout& layout, const HudModel& model, const Appearance& appearance,
            const CaveOnScreen& cave);

  // The banner's actions, as last drawn.
  [[nodiscard]] std::optional<int> action_at(Vec at) const;
  [[nodiscard]] std::span<const Box> action_boxes() const { return action_boxes_; }

 private:
  void notice_changes(const HudModel& model, const Appearance& appearance);
  void draw_small_map(const Layout& layout, const CaveOnScreen& cave);

  Painter painter_;
  SmallMap small_map_;
  std::optional<BannerPlan> staged_;  // Set by `make_room`.
  std::vector<Box> action_boxes_;
  std::string banner_title_;
  float pixel_ratio_ = 1;
  int diamonds_ = 0;
  float banner_age_ = 0;     // In seconds.
  float diamond_flash_ = 0;  // It falls from 1 to 0.
};

}  // namespace rockfall::art
