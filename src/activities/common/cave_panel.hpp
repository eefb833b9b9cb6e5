// Draws a cave with its readouts, buttons and banner, and knows which of those a pointer is on.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "activities/common/preferences.hpp"
#include "activities/common/prompts.hpp"
#include "art/cave/scene.hpp"
#include "art/ui/hud.hpp"

namespace rockfall::app {

struct PanelModel {
  art::HudModel hud;  // But for its banner and the keys on its buttons, which the panel adds.
  Prompt prompt;
  bool prompt_hidden = false;
  std::vector<art::Button> buttons;  // The overview's is added where it is needed.
  bool overview = false;
  art::Trail trail;
  std::vector<Point> route;
  bool undoes = false;  // The rewind button is a puzzle's undo.
  bool rewinding = false;
  std::optional<Point> ghost;
  Direction intent = Direction::none;
  art::PaintWork budget = art::paint_everything;
  bool paints_ahead = false;
};

class CavePanel {
 public:
  explicit CavePanel(art::Scene& scene) : scene_(scene) {}

  void advance(Duration elapsed);
  void draw(art::Canvas& canvas, PanelModel model, const Preferences& preferences);

  // The rest go by what was last drawn.

  // What the button at that place does, be it one of the prompt's or one beside the cave.
  [[nodiscard]] std::optional<input::Action> action_at(Vec at, const Prompt& prompt) const;
  // Whether that place only just misses one of the prompt's several buttons.
  [[nodiscard]] bool near_action(Vec at) const;
  [[nodiscard]] const art::Layout& layout() const { return layout_; }
  [[nodiscard]] std::span<const Box> action_boxes() const { return hud_.action_boxes(); }

 private:
  art::Scene& scene_;
  art::Layout layout_;
  art::Hud hud_;
};

}  // namespace rockfall::app
