// All that the editor's main screen shows, and what each order does to it.
#pragma once

#include "app/editing/bench_layout.hpp"
#include "app/editing/easel.hpp"
#include "app/editing/viewport.hpp"
#include "editor/judge.hpp"
#include "input/steering.hpp"

namespace rockfall::app {

class Session;

struct Bench {
  explicit Bench(editor::Draft opened) : draft(std::move(opened)) {}
  Bench(const Bench&) = delete;
  Bench& operator=(const Bench&) = delete;
  ~Bench() = default;

  void obey(const Slot& slot, Session& session);
  [[nodiscard]] bool allows(Order order) const;
  // Whether it is the present tool or brush, or a switch that is on.
  [[nodiscard]] bool has_chosen(const Slot& slot) const;
  // As it stands: "Zoom" becomes "Fit", for one.
  [[nodiscard]] OrderFacts facts_for(const Slot& slot) const;
  [[nodiscard]] std::span<const editor::Brush> palette() const {
    return editor::palette_for(draft.ruleset());
  }
  // One JSON object, with places in CSS pixels.
  [[nodiscard]] std::string state(float pixel_ratio) const;

  editor::Draft draft;
  editor::Judge judge;
  Easel easel{draft};
  Viewport viewport;
  BenchLayout layout;
  float unit = 1;
  std::optional<Slot> pointed;  // Under the mouse, or a finger.
  bool pressed = false;
  bool shows_route = true;
  bool drawer = false;
  input::Device device = input::Device::keyboard;
  bool by_cursor = false;  // Keys or a gamepad moved it last.
};

}  // namespace rockfall::app
