#include "storage/replay_store.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/any_cave.hpp"
#include "format/lone_cave.hpp"
#include "format/moves.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

// A name is "replay-TURN-CAVE-TAKE-BYTES", so that the names alone give the order and the total.
constexpr std::string_view replay_prefix = "replay-";
enum class Field : std::uint8_t { kind, turn, cave, take, bytes };

std::string_view field_of(std::string_view name, Field field) {
  for (int passed = 0; passed < static_cast<int>(field); ++passed) {
    name.remove_prefix(std::min(name.find('-'), name.size() - 1) + 1);
  }
  return name.substr(0, name.find('-'));
}

std::size_t bytes_of(std::string_view name) {
  const std::int64_t bytes = format::read_integer(field_of(name, Field::bytes)).value_or(0);
  return static_cast<std::size_t>(std::clamp<std::int64_t>(bytes, 0, largest_replay_bytes));
}

std::string_view word_for(Take take) {
  return take == Take::best ? "best" : "last";
}

// A win without help beats any win with it.
bool beats(const KeptReplay& one, const KeptReplay& other) {
  return one.tally.assisted != other.tally.assisted ? other.tally.assisted
                                                    : play::compare(one.tally, other.tally) > 0;
}

std::string text_of(const KeptReplay& kept) {
  format::Section root;
  root.add("Number", kept.recording.number);
  root.add_flag("Assisted", kept.recording.assisted);
  root.add("Outcome", name_of(kept.tally.outcome));
  root.add("Score", kept.tally.score);
  root.add("Moves", format::write_moves(kept.recording.moves));
  root.add(format::write_alone(kept.recording.cave));
  if (format::Section about = format::about_beyond(kept.recording.cave, kept.recording.file);
      !about.lines.empty()) {
    root.add(std::move(about));
  }
  return format::write_tree(root);
}

Result<KeptReplay> read_kept(std::string_view text) {
  const auto root = format::read_tree(text);
  const format::Section* section = root ? root->section("cave") : nullptr;
  if (section == nullptr) {
    return Error{"a replay has no cave"};
  }
  auto cave = format::read_alone(*section);
  auto moves = format::read_moves(root->value("Moves").value_or(""));
  if (!cave || !moves) {
    return cave ? moves.error() : cave.error();
  }
  const CaveNumber number = root->integer_within("Number", 1, limits::cave_number).value_or(1);
  KeptReplay kept{{std::move(*cave), std::move(*moves), number, root->flag("Assisted")}};
  if (const format::Section* about = root->section("about")) {
    kept.recording.file = format::file_with_about(kept.recording.cave, *about);
  }
  play::Tally& tally = kept.tally;
  tally.score = root->integer_within("Score", 0, limits::score).value_or(0);
  tally.steps = static_cast<Steps>(kept.recording.moves.size());
  tally.assisted = kept.recording.assisted;
  for (const Outcome outcome : {Outcome::won, Outcome::dead, Outcome::timeout}) {
    tally.outcome = root->value("Outcome") == name_of(outcome) ? outcome : tally.outcome;
  }
  // The moves that count in a puzzle are not stored, but a puzzle is quick to replay.
  if (play::puzzle_number_of(kept.recording.cave)) {
    tally = play::TallyCounter(kept.recording).tally().value_or(tally);
  }
  return kept;
}

}  // namespace

void ReplayStore::keep(const play::Run& run, std::string cave_file) {
  KeptReplay fresh{play::recording_of(run), play::tally_of(run)};
  fresh.recording.file = std::move(cave_file);
  const std::string text = text_of(fresh);
  if (text.size() > largest_replay_bytes) {
    return;
  }
  const std::string cave = play::identity_of(fresh.recording.cave);
  if (fresh.tally.outcome == Outcome::won) {
    if (const auto best = find(cave, Take::best); !best || beats(fresh, *best)) {
      replace(cave, Take::best, text);
    }
  }
  if (replace(cave, Take::last, text)) {
    make_room();
  }
}

std::vector<std::string> ReplayStore::caves() const {
  std::vector<std::string> caves;
  for (auto names = documents_.list(replay_prefix); !names.empty(); names.pop_back()) {
    std::string cave(field_of(names.back(), Field::cave));
    if (std::ranges::find(caves, cave) == caves.end()) {
      caves.push_back(std::move(cave));
    }
  }
  return caves;
}

std::optional<KeptReplay> ReplayStore::find(std::string_view cave, Take take) {
  std::optional<KeptReplay> found;
  // Another tab, or an imported save, may have put its own beside ours.
  for (const std::string& name : names_of(cave, take)) {
    const auto text = documents_.load(name);
    if (!text) {
      continue;
    }
    if (auto kept = read_kept(*text); !kept) {
      documents_.set_aside(name, kept.error());
    } else if (!found || take == Take::last || beats(*kept, *found)) {
      found = std::move(*kept);
    }
  }
  return found;
}

void ReplayStore::remove(std::string_view cave) {
  for (const std::string& name : documents_.list(replay_prefix)) {
    if (field_of(name, Field::cave) == cave) {
      documents_.remove(name);
    }
  }
}

std::vector<std::string> ReplayStore::names_of(std::string_view cave, Take take) const {
  std::vector<std::string> names = documents_.list(replay_prefix);
  std::erase_if(names, [&](const std::string& name) {
    return field_of(name, Field::cave) != cave || field_of(name, Field::take) != word_for(take);
  });
  return names;
}

bool ReplayStore::replace(std::string_view cave, Take take, const std::string& text) {
  const std::vector<std::string> earlier = names_of(cave, take);
  std::string name = documents_.next_turn(replay_prefix);
  name.append("-").append(cave).append("-").append(word_for(take));
  name.append("-").append(std::to_string(text.size()));
  const bool stored = documents_.store(name, text, Flush::later);
  // A best that is safely stored stays until its successor is.
  if (take == Take::last || stored) {
    for (const std::string& old : earlier) {
      if (old != name) {
        documents_.remove(old);
      }
    }
  }
  return stored;
}

void ReplayStore::make_room() {
  while (true) {
    const std::vector<std::string> names = documents_.list(replay_prefix);
    std::size_t bytes = 0;
    for (const std::string& name : names) {
      bytes += bytes_of(name);
    }
    if (names.size() <= most_replays && bytes <= most_replay_bytes) {
      return;
    }
    remove(caves().back());
    if (documents_.list(replay_prefix).size() >= names.size()) {
      return;  // Storage will not let go of it.
    }
  }
}

}  // namespace rockfall::app
