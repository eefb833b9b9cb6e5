#include "storage/set_list.hpp"

#include <algorithm>
#include <limits>

#include "format/text.hpp"

namespace rockfall::app {
namespace {

using Row = SetList::Row;

// In small letters, those of Latin-1 too, and with spaces for underscores.
std::string folded(std::string_view text) {
  constexpr char latin_lead = '\xC3';
  constexpr std::uint8_t last_capital = 0x9E;
  std::string small = format::in_lower_case(text);
  char before = 0;
  for (char& letter : small) {
    if (before == latin_lead && static_cast<std::uint8_t>(letter) <= last_capital) {
      letter = static_cast<char>(letter + ('a' - 'A'));
    }
    before = letter = letter == '_' ? ' ' : letter;
  }
  return small;
}

// With zeros before each number, so that "Dash 2" comes before "Dash 10".
std::string alphabetical_key(std::string_view name) {
  constexpr std::size_t widest_number = 10;
  const std::string text = folded(name);
  std::string key;
  for (std::string_view rest = text; !rest.empty();) {
    std::size_t digits = 0;
    while (digits < rest.size() && rest[digits] >= '0' && rest[digits] <= '9') {
      ++digits;
    }
    key.append(digits > 0 && digits < widest_number ? widest_number - digits : 0, '0');
    key += rest.substr(0, std::max<std::size_t>(digits, 1));
    rest.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return key;
}

std::string greatest_first(int number) {
  return alphabetical_key(std::to_string(std::numeric_limits<int>::max() - number));
}

// What comes before the name in a row's key.
std::string key_for(const Row& row, SetOrder order) {
  constexpr int all_won = 1000;
  switch (order) {
    case SetOrder::last_played:
      return greatest_first(row.played) + (row.card.id == shipped_set ? "0" : "1");
    case SetOrder::author:
      return row.card.author.empty() ? "1" : "0" + folded(row.card.author) + "\n";
    case SetOrder::newest:
      return greatest_first(row.card.added);
    case SetOrder::most_won:
      return greatest_first(((row.level - 1) * all_won) +
                            (row.won * all_won / std::max(1, row.card.caves)));
    case SetOrder::name:
      break;
  }
  return {};
}

Row row_for(const SetCard& card, const std::vector<PlayedSet>& played) {
  Row row{.card = card,
          .name_key = alphabetical_key(card.name),
          .words = folded(card.name + "\n" + card.author + "\n" + card.file)};
  if (const auto found = std::ranges::lower_bound(played, card.id, {}, &PlayedSet::id);
      found != played.end() && found->id == card.id) {
    const Progress& progress = found->progress;
    for (const Progress::Win& win : progress.wins) {
      row.level = std::clamp(win.place.level, row.level, classic::levels);
    }
    row.won = progress.caves_won_at(row.level);
    row.best_score = progress.best_score;
    row.played = progress.played;
  }
  return row;
}

bool has_each_word(const Row& row, std::string_view words) {
  while (!words.empty()) {
    if (row.words.find(format::take_word(words)) == std::string::npos) {
      return false;
    }
  }
  return true;
}

// Removes the last part of a path, and returns it.
std::string_view take_last_part(std::string_view& path) {
  const std::string_view part = format::file_name_in(path);
  path.remove_suffix(std::min(path.size(), part.size() + 1));
  return part;
}

// The last part of the set's path that no twin's path has; or empty.
std::string_view own_part_of_path(const Row& row, const std::vector<const Row*>& twins) {
  for (std::string_view path = row.card.file; !path.empty();) {
    const std::string_view part = take_last_part(path);
    const std::string between_slashes = "/" + std::string(part) + "/";
    if (std::ranges::none_of(twins, [&](const Row* twin) {
          return ("/" + twin->card.file + "/").find(between_slashes) != std::string::npos;
        })) {
      return part;
    }
  }
  return {};
}

}  // namespace

void SetList::update(std::string_view search, SetOrder order) {
  if (revision_ != library_.revision()) {
    read_rows();
    order_.reset();
  }
  if (order_ != order) {
    sort_rows(order);
    search_.reset();
  }
  if (search_ != search) {
    search_ = search;
    const std::string words = folded(search);
    found_.clear();
    for (const Row* row : sorted_) {
      if (has_each_word(*row, words)) {
        found_.push_back(row);
      }
    }
  }
}

std::string SetList::origin_of(const Row& row) const {
  if (row.card.id == shipped_set) {
    return "Comes with Rockfall";
  }
  std::vector<const Row*> twins;
  int number = 1;
  bool shares_author = false;
  for (const Row& other : rows_) {
    if (&other != &row && other.name_key == row.name_key) {
      twins.push_back(&other);
      number += &other < &row ? 1 : 0;
      shares_author = shares_author || other.card.author == row.card.author;
    }
  }
  if (!row.card.author.empty() && !shares_author) {
    return "By " + row.card.author;
  }
  std::string_view folders = row.card.file;
  take_last_part(folders);
  const std::string_view part =
      twins.empty() ? take_last_part(folders) : own_part_of_path(row, twins);
  if (!part.empty()) {
    return "From " + std::string(part);
  }
  return twins.empty() ? "" : "Version " + std::to_string(number);
}

void SetList::read_rows() {
  revision_ = library_.revision();
  if (shipped_.id.empty()) {
    const SetPointer set = *library_.open(std::string(shipped_set));
    shipped_ = {.id = set->id(), .caves = set->size(), .name = set->info().name};
  }
  const std::vector<PlayedSet> played = library_.all_progress();
  std::vector<const SetCard*> cards = library_.shelf().cards();
  cards.insert(cards.begin(), &shipped_);
  rows_.clear();
  for (const SetCard* card : cards) {
    rows_.push_back(row_for(*card, played));
  }
}

// Inserting pointers is quick enough for thousands, and is much less code than `std::sort`.
void SetList::sort_rows(SetOrder order) {
  order_ = order;
  sorted_.clear();
  for (Row& row : rows_) {
    row.order_key = key_for(row, order) + row.name_key;
    sorted_.insert(std::ranges::upper_bound(sorted_, row.order_key, {}, &Row::order_key), &row);
  }
}

}  // namespace rockfall::app
