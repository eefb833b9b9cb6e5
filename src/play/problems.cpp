#include "play/problems.hpp"

#include <algorithm>

#include "classic/engine.hpp"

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

std::vector<std::string> own_problems(const Cave& cave) {
  constexpr int diamonds_in_blast = 9;
  std::vector<std::string> problems;
  if (!find_cell(cave.cells, Cell::exit)) {
    problems.emplace_back("the cave has no exit; put an X in the map");
  }
  const int most_diamonds = count_cells(cave.cells, is_diamond) +
                            (diamonds_in_blast * count_cells(cave.cells, is_firefly));
  if (most_diamonds < cave.quota) {
    problems.push_back("too few diamonds: the quota is " + std::to_string(cave.quota) +
                       ", but the cave can give at most " + std::to_string(most_diamonds));
  }
  return problems;
}

}  // namespace

std::vector<std::string> problems_of(const AnyCave& cave) {
  if (const Cave* own = cave.own()) {
    return own_problems(*own);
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

}  // namespace rockfall::play
