// The parts of a classic line's value, taken one by one. Reading stops at the first part that is
// missing or malformed, and that part changes nothing.
#pragma once

#include <optional>
#include <string_view>

#include "cave/classic/element.hpp"

namespace rockfall::format {

// Nothing for a name that the engine does not have, and for `NONE`.
std::optional<classic::Element> element_named(std::string_view name);
// The same, but with the older spellings of what something turns into.
std::optional<classic::Element> product_named(std::string_view name);
std::optional<bool> read_flag(std::string_view word);

class Parts {
 public:
  explicit Parts(std::string_view value) : rest_(value) {}

  // Every part so far was there, and well formed.
  [[nodiscard]] bool well_formed() const { return well_formed_; }
  [[nodiscard]] int left() const;

  // Empty once reading has stopped.
  std::string_view word();
  Parts& number(int& field);
  Parts& flag(bool& field);
  // A fraction from 0 to 1, as the nearest whole number out of `whole`.
  Parts& fraction(int& field, int whole);
  // Passes over the values of the lower levels. The last value serves for all higher levels.
  Parts& number_at(int level, int& field);
  Parts& fraction_at(int level, int& field, int whole);

 private:
  template <typename Value>
  Parts& keep(std::optional<Value> value, Value& field) {
    well_formed_ = value.has_value();
    field = value.value_or(field);
    return *this;
  }

  std::string_view rest_;
  bool well_formed_ = true;
};

}  // namespace rockfall::format
