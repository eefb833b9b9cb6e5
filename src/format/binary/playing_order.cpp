#include "format/binary/playing_order.hpp"

#include <algorithm>
#include <utility>

namespace rockfall::format::binary {

std::vector<ImportedCave> with_intermissions_between(std::vector<ImportedCave> stored) {
  constexpr std::size_t run = caves_in_group - 1;
  constexpr std::size_t first_intermission = caves_in_game / caves_in_group * run;
  std::vector<ImportedCave> played;
  for (std::size_t index = 0; index < std::min(stored.size(), first_intermission); ++index) {
    played.emplace_back(std::move(stored[index])).selectable = index % run == 0;
    const std::size_t following = first_intermission + (index / run);
    if (index % run == run - 1 && following < stored.size()) {
      ImportedCave& intermission = played.emplace_back(std::move(stored[following]));
      intermission.intermission = true;
      intermission.small = true;
      intermission.selectable = false;
    }
  }
  return played;
}

void name_the_nameless(std::span<ImportedCave> caves, bool by_number) {
  constexpr std::size_t letters = 26;
  int ordinary = 0;
  int intermissions = 0;
  for (ImportedCave& cave : caves) {
    if (!cave.name.empty()) {
      continue;
    }
    ++(cave.intermission ? intermissions : ordinary);
    cave.name = cave.intermission ? "Intermission " : "Cave ";
    if (by_number || caves.size() > letters) {
      const std::string number = std::to_string(ordinary + intermissions);
      cave.name.append(number.size() < 2 ? "0" : "").append(number);
    } else if (cave.intermission) {
      cave.name += std::to_string(intermissions);
    } else {
      cave.name += static_cast<char>('A' + ordinary - 1);
    }
  }
}

}  // namespace rockfall::format::binary
