// One screen of the menus. It is made with its arguments, and owns whatever it remembers.
#pragma once

#include <memory>
#include <string_view>
#include <utility>

#include "input/shortcut.hpp"
#include "menus/menu_builder.hpp"

namespace rockfall::app {

using input::Shortcut;

struct ScreenFacts {
  std::string_view name;  // As `state()` reports it.
  // The control that Escape chooses, where that is not simply to close the screen.
  std::string_view escape;
  bool focus_on_first = false;  // It opens with the focus there, and not on the primary button.
  bool focus_on_tile = false;   // The same for its first tile.
  bool works = false;           // It has a slow job, so `Screen::work` is called after each change.
};

class Screen {
 public:
  explicit Screen(ScreenFacts facts) : facts_(facts) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  [[nodiscard]] const ScreenFacts& facts() const { return facts_; }

  // Describes the menu, and acts on a choice if there is one: see `MenuBuilder`.
  virtual void build(MenuBuilder& menu) = 0;
  // Does one frame's share of some slow job, such as painting pictures. False if none was left.
  virtual bool work() { return false; }
  // A screen that waits for any key gets the presses that would otherwise move about the menu.
  [[nodiscard]] virtual bool waits_for_key() const { return false; }
  virtual void take_key(std::string_view /*code*/) {}
  // The top screen is offered each shortcut, but for those that a focused field takes. True if it
  // took it.
  virtual bool take_shortcut(Shortcut /*shortcut*/) { return false; }

 private:
  ScreenFacts facts_;
};

using ScreenPointer = std::unique_ptr<Screen>;

// A screen that is only its `build`: a lambda whose captures are the screen's state.
template <typename Build>
ScreenPointer screen_of(ScreenFacts facts, Build build) {
  class Simple final : public Screen {
   public:
    Simple(ScreenFacts own_facts, Build own_build)
        : Screen(own_facts), build_(std::move(own_build)) {}
    void build(MenuBuilder& menu) override { build_(menu); }

   private:
    Build build_;
  };
  return std::make_unique<Simple>(facts, std::move(build));
}

}  // namespace rockfall::app
