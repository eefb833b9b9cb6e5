// The parts of a classic line's value, taken one by one. Reading stops at the first part that is
// missing or malformed, and that part changes nothing.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "cave/classic/piece.hpp"

namespace rockfall::format {

std::optional<bool> read_flag(std::string_view word);

class Parts {
 public:
  // A remark after the value is no part of it.
  explicit Parts(std::string_view value);

  // Whether every part so far was there, and well formed.
  [[nodiscard]] bool well_formed() const { return well_formed_; }
  [[nodiscard]] int left() const;
  // What has not been used: from the malformed part on, or the parts after the last one taken.
  [[nodiscard]] std::string_view unread() const;
  // Why reading stopped before that, as in "a whole number is needed".
  [[nodiscard]] std::string_view complaint() const { return complaint_; }

  // Empty once reading has stopped.
  std::string_view word();
  Parts& number(int& field);
  Parts& flag(bool& field);
  Parts& piece(classic::Piece& field);
  // The same where a fresh element is no different from a plain one.
  Parts& element(classic::Element& field);
  // The place of the part among these words.
  Parts& choice(int& field, std::span<const std::string_view> words, std::string_view complaint);
  // A fraction from 0 to 1, as the nearest whole number out of `whole`.
  Parts& fraction(int& field, int whole);
  // These take a value for each level, and keep that of one. The last value that is given also
  // serves for all higher levels.
  Parts& number_at(int level, int& field);
  Parts& fraction_at(int level, int& field, int whole);
  // Stops reading at the part that was taken last, which turns out to be malformed.
  void reject(std::string_view complaint);

 private:
  template <typename Value>
  Parts& keep(std::optional<Value> value, Value& field, std::string_view complaint) {
    field = value.value_or(field);
    if (!value) {
      reject(complaint);
    }
    return *this;
  }

  std::string_view rest_;
  std::string_view last_part_on_;  // What `rest_` was before the last part was taken.
  std::string_view complaint_ = "there are more values than it takes";
  bool well_formed_ = true;
  bool rejected_ = false;
};

}  // namespace rockfall::format
