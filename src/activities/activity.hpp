// What fills the screen under any menus: `Title`, `Play`, `Watch` or `Edit`.
#pragma once

#include "activities/common/presentation.hpp"
#include "activities/requests.hpp"
#include "input/pointer.hpp"

namespace rockfall::app {

// What every activity needs to meet the player.
struct ActivityContext {
  Platform& platform;
  Preferences& preferences;
  Presentation& presentation;
  Requests& requests;
};

class Activity {
 public:
  Activity() = default;
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  virtual ~Activity() = default;

  // A menu or another activity is about to cover it, or the focus is lost. It lets go of all that
  // is held, so that none of that acts on coming back, and stores what is unsaved.
  virtual void suspend() {}
  // The activity over it has gone, so it takes the scene and the music back.
  virtual void uncover() = 0;

  // These come only while no menu is open. A press is fresh, and never a key's repeat.
  virtual void press(input::Source /*source*/, input::Action /*action*/) {}
  virtual void pointer(const Pointer& /*pointer*/) {}
  // Every key and button that lifts is reported, whatever it pressed.
  virtual void release(input::Source /*source*/) {}

  // `menu` is the one that is open over it, or null. Time passes only for an activity in motion.
  [[nodiscard]] virtual bool in_motion(const Menu* menu) const { return menu == nullptr; }
  virtual void advance(Duration elapsed, const Menu* menu) = 0;
  virtual void draw(art::Canvas& canvas, const Menu* menu) = 0;
  // The banner over the cave.
  [[nodiscard]] virtual Prompt prompt() const { return {}; }
};

}  // namespace rockfall::app
