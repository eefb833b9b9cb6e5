// A link is read whole, and as a bare body, which gets past the checksum. What was read
// can be shared again.
#include "format/code_body.hpp"
#include "format/link.hpp"
#include "format/range_coder.hpp"
#include "fuzz.hpp"

void rockfall::fuzz::try_input(std::string_view bytes) {
  static_cast<void>(format::read_cave_link(bytes));
  static_cast<void>(format::read_code(bytes));

  constexpr std::size_t head = 15;  // The mark, version, length and checksum.
  const std::string_view body = bytes.substr(std::min(head, bytes.size()));
  const auto shared = format::read_body(body.substr(0, body.find_first_not_of(format::base62)));
  if (shared) {
    format::as_cave_file(*shared);
    const auto code = format::write_code(*shared);
    require(!code || format::read_code(*code)->moves == shared->moves);
    play_a_little(shared->cave, shared->moves);
  }
}
