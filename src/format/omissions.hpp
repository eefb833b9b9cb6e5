// The one list of all that the reader ignored, defaulted or cut while it read a cave.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "format/bdcff.hpp"

namespace rockfall::format {

class Omissions {
 public:
  static constexpr std::size_t usual_room = 100;

  // Past `room` entries it only counts, so that a file of junk makes a short list.
  explicit Omissions(std::size_t room = usual_room) : room_(room) {}

  void add(int line, std::string message);
  // `ignored "Speed=3": ` and then the reason.
  void ignore(const Line& line, std::string_view reason);
  void ignore(const Section& section, std::string_view reason);
  // For a line that was read only up to `unread`, which is the end of its value.
  void ignore_end(const Line& line, std::string_view unread, std::string_view reason);
  // Takes at most `most` of the other's entries, and counts the rest.
  void add_from(const Omissions& other, std::size_t most);

  [[nodiscard]] bool empty() const { return entries_.empty() && unlisted_ == 0; }
  // In the order of their lines. If any were only counted, a last entry says how many.
  [[nodiscard]] std::vector<Error> list() const;

 private:
  // Whether there is room for an entry at this line. If not, it is counted.
  bool admits(int line);
  void count(int first_line, int entries);

  std::size_t room_;
  std::vector<Error> entries_;
  int unlisted_ = 0;
  int first_unlisted_line_ = 0;
};

}  // namespace rockfall::format
