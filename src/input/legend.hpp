// What to call each action's key or button, for this player's bindings, layout and device.
#pragma once

#include <vector>

#include "input/bindings.hpp"
#include "input/steering.hpp"

namespace rockfall::input {

class Legend {
 public:
  Legend() { set_bindings(Bindings()); }

  void set_bindings(Bindings bindings);
  // The player's layout prints `printed` on the key `code`. True if an action's name changed.
  bool learn(std::string_view code, std::string_view printed);
  void set_device(Device device) { device_ = device; }

  [[nodiscard]] const Bindings& bindings() const { return bindings_; }
  // The device that the player last used.
  [[nodiscard]] Device device() const { return device_; }
  // Such as "H" or "Space".
  [[nodiscard]] const std::string& key(Action action) const;
  // The name of the key or of the gamepad's button, whichever is in use. Empty on a touch screen.
  [[nodiscard]] std::string_view cap(Action action) const;
  [[nodiscard]] bool steers_by_arrows() const;
  // Whether the key undoes a move in a puzzle, besides the rewind key. Z and U do unless they have
  // another job, and so does "Undo", which is the name for Ctrl+Z.
  [[nodiscard]] bool undoes(std::string_view code) const;
  // What to show on a puzzle's undo button.
  [[nodiscard]] std::string_view undo_cap() const;
  // The capital that the player's layout prints on a key, or 0 if that is not known.
  [[nodiscard]] char letter_on(std::string_view code) const;

 private:
  struct KeyLetter {
    std::string code;
    char letter = 0;
  };

  void name_keys();

  Bindings bindings_;
  Device device_ = Device::keyboard;
  std::vector<KeyLetter> layout_;
  std::array<std::string, action_count> names_;
};

}  // namespace rockfall::input
