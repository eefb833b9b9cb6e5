// What the element codes of each binary format stand for.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "format/binary/record.hpp"

namespace rockfall::format::binary {

// An element by its name in BDCFF. A fresh one misses its first turn.
struct CodedElement {
  std::string_view name = "UNKNOWN";
  bool fresh = false;

  // As BDCFF spells it, which shows whether it is fresh.
  [[nodiscard]] std::string spelling() const;
  bool operator==(const CodedElement&) const = default;
};

class ElementCodes {
 public:
  // Gives consecutive codes to these names, which spaces separate and which must outlive the table.
  // A `*` after a name means that it is fresh, and `?` is an unknown element.
  void assign(int first_code, std::string_view names);
  // The older engines have no fresh elements in a cave's start.
  void drop_fresh_marks();

  const CodedElement& operator[](int code) const { return elements_[code % byte_values]; }

 private:
  std::array<CodedElement, byte_values> elements_;
};

// For Boulder Dash 1 and 2, and the effects of the Construction Kit.
ElementCodes boulder_dash_codes();
// For maps that have two cells in a byte.
ElementCodes half_byte_codes();
// For First Boulder, and Crazy Light before version 3.0.
ElementCodes first_boulder_codes();
ElementCodes crazy_light_3_codes();
ElementCodes crazy_dream_codes();

}  // namespace rockfall::format::binary
