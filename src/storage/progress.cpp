#include "storage/progress.hpp"

#include <algorithm>
#include <limits>

#include "format/bdcff.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

int take_count(std::string_view& text) {
  constexpr int most = std::numeric_limits<int>::max() - 1;
  const std::int64_t number = format::read_integer(format::take_word(text)).value_or(0);
  return static_cast<int>(std::clamp<std::int64_t>(number, 0, most));
}

void raise_to(int& count, const format::Section& root, std::string_view key) {
  std::string_view text = root.value(key).value_or("");
  count = std::max(count, take_count(text));
}

}  // namespace

const Progress::Win* Progress::win_at(Place place) const {
  const auto found = std::ranges::find(wins, place, &Win::place);
  return found != wins.end() ? &*found : nullptr;
}

format::Marks Progress::marks_at(Place place) const {
  const Win* win = win_at(place);
  return win != nullptr ? win->marks.with({.cleared = true}) : format::Marks{};
}

int Progress::caves_won_at(int level) const {
  return static_cast<int>(
      std::ranges::count(wins, level, [](const Win& win) { return win.place.level; }));
}

void Progress::add_win(Win win) {
  if (const auto found = std::ranges::find(wins, win.place, &Win::place); found != wins.end()) {
    found->score = std::max(found->score, win.score);
    found->marks = found->marks.with(win.marks);
  } else {
    wins.push_back(win);
  }
}

void Progress::merge(std::string_view text) {
  const auto root = format::read_tree(text);
  if (!root) {
    return;
  }
  name = std::string(root->value("Name").value_or(name));
  raise_to(caves, *root, "Caves");
  raise_to(best_score, *root, "BestScore");
  raise_to(runs, *root, "Runs");
  raise_to(played, *root, "Played");
  for (const format::Line& line : root->lines) {
    if (std::string_view parts = line.value(); line.key() == "Won") {
      add_win({{take_count(parts), take_count(parts)},
               take_count(parts),
               format::Marks::read(format::take_word(parts))});
    }
  }
}

std::string Progress::written() const {
  format::Section root;
  root.add("Name", name);
  root.add("Caves", caves);
  root.add("BestScore", best_score);
  root.add("Runs", runs);
  root.add("Played", played);
  for (const Win& win : wins) {
    root.add("Won", std::to_string(win.place.cave) + " " + std::to_string(win.place.level) + " " +
                        std::to_string(win.score) + " " + win.marks.letters());
  }
  return format::write_tree(root);
}

}  // namespace rockfall::app
