#include "survey/fingerprint.hpp"

#include "cave/hash.hpp"

namespace rockfall::survey {

std::string fingerprint_of(const Cave& cave) {
  Hash hash;
  for (const int number :
       {static_cast<int>(cave.rules), cave.quota, cave.seconds, cave.tick_ms, cave.cells.width()}) {
    hash.add_number(number);
  }
  for (const std::string& row : map_of(cave.cells)) {
    hash.add_text(row);
  }
  return cave.name + " " + hex_of(hash.value());
}

}  // namespace rockfall::survey
