#include "play/problems.hpp"

#include <algorithm>

#include "classic/engine.hpp"
#include "format/cave_file.hpp"

namespace rockfall::play {
namespace {

using classic::Element;

bool brings_miner(Element element) {
  return (element >= Element::entrance && element <= Element::miner) ||
         element == Element::miner_with_bomb;
}

bool is_exit(Element element) {
  return element >= Element::exit && element <= Element::open_hidden_exit;
}

}  // namespace

std::vector<std::string> problems_of(const AnyCave& cave) {
  if (const Cave* own = cave.own()) {
    return format::problems_of(*own);
  }
  const classic::Elements cells = classic::start_grid(*cave.classic());
  std::vector<std::string> problems;
  if (std::ranges::none_of(cells.values(), brings_miner)) {
    problems.emplace_back("the cave starts with no entrance");
  }
  if (std::ranges::none_of(cells.values(), is_exit)) {
    problems.emplace_back("the cave starts with no exit");
  }
  return problems;
}

// Adler-32.
std::uint32_t checksum_of(const classic::Cave& cave) {
  constexpr std::uint32_t modulus = 65'521;
  const classic::Elements cells = classic::start_grid(cave);
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  for (const Element element : cells.values()) {
    low = (low + (is_mapped(element) ? facts_of(element).code : 0)) % modulus;
    high = (high + low) % modulus;
  }
  return (high << 16) | low;
}

}  // namespace rockfall::play
