#include "input/legend.hpp"

#include <algorithm>
#include <utility>

#include "input/gamepad.hpp"

namespace rockfall::input {

void Legend::set_bindings(Bindings bindings) {
  bindings_ = std::move(bindings);
  name_keys();
}

bool Legend::learn(std::string_view code, std::string_view printed) {
  // Digits are printed alike everywhere, and keyboards for other scripts carry the US letters too.
  const bool varies = usual_name(code).size() == 1 && !code.starts_with("Digit");
  if (!varies) {
    return false;
  }
  std::erase_if(layout_, [&](const KeyLetter& known) { return known.code == code; });
  if (printed.size() == 1 && printed[0] > ' ' && printed[0] <= '~') {
    const bool small = printed[0] >= 'a' && printed[0] <= 'z';
    layout_.push_back(
        {std::string(code), small ? static_cast<char>(printed[0] - 'a' + 'A') : printed[0]});
  }
  const auto before = names_;
  name_keys();
  return names_ != before;
}

const std::string& Legend::key(Action action) const {
  return names_[static_cast<std::size_t>(action)];
}

std::string_view Legend::cap(Action action) const {
  if (device_ == Device::keyboard) {
    return key(action);
  }
  return device_ == Device::gamepad ? button_name(action) : std::string_view();
}

char Legend::letter_on(std::string_view code) const {
  const auto known = std::ranges::find(layout_, code, &KeyLetter::code);
  return known != layout_.end() ? known->letter : '\0';
}

bool Legend::undoes(std::string_view code) const {
  return !bindings_.in_play(code) &&
         (code == "Undo" || code == "KeyZ" || code == "KeyU" || letter_on(code) == 'Z');
}

// U is in the same place on more layouts than Z is.
std::string_view Legend::undo_cap() const {
  const bool is_u = device_ == Device::keyboard && undoes("KeyU");
  return is_u ? "U" : cap(Action::rewind);
}

bool Legend::steers_by_arrows() const {
  return device_ == Device::keyboard && bindings_.arrows_move();
}

void Legend::name_keys() {
  for (std::size_t i = 0; i < action_count; ++i) {
    const std::string& code = bindings_.key_of(static_cast<Action>(i));
    const auto known = std::ranges::find(layout_, code, &KeyLetter::code);
    names_[i] = known != layout_.end() ? std::string(1, known->letter) : usual_name(code);
  }
}

}  // namespace rockfall::input
