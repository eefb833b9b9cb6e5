#include "art/ui/sprite_key.hpp"

#include "base/hash.hpp"

namespace rockfall::art {

std::uint64_t sprite_key(std::string_view kind, std::initializer_list<int> numbers,
                         std::string_view text) {
  Hash hash;
  hash.add_text(kind);
  for (const int number : numbers) {
    hash.add_number(number);
  }
  hash.add_text(text);
  return hash.value();
}

}  // namespace rockfall::art
