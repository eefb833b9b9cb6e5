// An adaptive range coder whose output is letters and digits. Every link that was ever shared
// depends on its arithmetic, which docs/reference/links.md sets out.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace rockfall::format {

inline constexpr std::string_view base62 =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// Learns how likely each symbol of one kind is, in each context and in all of them together.
class Model {
 public:
  Model(int bits, int contexts) : bits_(bits), counts_((contexts + 1) << bits) {}

 private:
  friend class RangeCoder;
  struct Count {
    std::uint32_t zeros = 0;
    std::uint32_t all = 0;
  };

  int bits_;
  std::vector<Count> counts_;
};

// Writing and reading make the same calls, so that one function can describe a format.
class RangeCoder {
 public:
  // A chance is a share of this.
  static constexpr std::uint32_t certain = 65'536;

  RangeCoder();
  // Reads these digits, and zeros after them.
  explicit RangeCoder(std::string_view digits);

  // Writes `symbol` and returns it, or ignores it and returns the one that was read.
  int code(Model& model, int context, int symbol);
  // The same for numbers of four bytes, which have one model between them.
  void code_numbers(std::initializer_list<std::uint32_t*> numbers);
  // The same for one bit, whose chance is above 0 and below `certain`.
  bool code_bit(std::uint64_t chance_of_zero, bool bit);
  // Whether more has been read than the digits can hold. From then on, every symbol reads as 0.
  [[nodiscard]] bool overrun() const;
  // Ends the writing, and returns the digits.
  std::string finish();

 private:
  void add(std::uint64_t amount);
  void widen();

  bool reading_ = false;
  std::uint64_t range_ = 1;
  std::string low_;  // In writing: the bottom of the range, one digit's value a byte.
  std::string_view unread_;
  std::size_t zeros_read_ = 0;  // After the last digit.
  std::uint64_t offset_ = 0;    // In reading: how far the digits lie above the bottom.
};

}  // namespace rockfall::format
