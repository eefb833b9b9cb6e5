// The screen during a run: draws the cave and what is round it, and reads the pointer on them.
#pragma once

#include "app/help/help_view.hpp"
#include "art/ui/hud.hpp"
#include "input/touch.hpp"

namespace rockfall::app {

class Session;
class ReplayPlayer;

class PlayPanel {
 public:
  explicit PlayPanel(Session& session) : session_(session) {}

  // These need a run.
  void draw(art::Canvas& canvas);
  void pointer(const Pointer& pointer);
  void advance(Duration elapsed);

  void release_all() { touch_.release_all(); }

  // As last drawn.
  [[nodiscard]] const art::Layout& layout() const { return layout_; }
  [[nodiscard]] std::span<const Box> action_boxes() const { return hud_.action_boxes(); }

 private:
  [[nodiscard]] art::HudModel hud_model(const HelpView& help) const;
  void point_at_replay(const Pointer& pointer, ReplayPlayer& replay_player);
  bool press_control(const Pointer& pointer);
  [[nodiscard]] bool near_action(Vec at) const;

  Session& session_;
  art::Layout layout_;
  art::Hud hud_;
  input::Touch touch_;
  bool hint_shown_ = false;
};

}  // namespace rockfall::app
