#include "format/cave_file.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/cave_keys.hpp"
#include "format/classic/inherited_settings.hpp"
#include "format/moves.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

Line shortened(const Line& line, std::string_view key) {
  constexpr std::size_t longest_setting = 200;
  return line.text.size() <= longest_setting ? line
                                             : Line{std::string(key).append("=..."), line.number};
}

// Only the few lines that can matter, since each cave gets a copy: for each key the one that
// counts, and before it one that disagrees, which is an error in a cave that relies on them.
Section defaults_of(const Section& game) {
  Section defaults;
  for (const std::string_view key : keys::deciding) {
    if (const Line* other = game.find_disagreement(key)) {
      defaults.lines.push_back(shortened(*other, key));
    }
    if (const Line* line = game.find(key)) {
      defaults.lines.push_back(shortened(*line, key));
    }
  }
  return defaults;
}

void collect_caves(const Section& parent, const Section& defaults,
                   const std::shared_ptr<const InheritedSettings>& outer,
                   std::vector<CaveEntry>& caves) {
  const std::shared_ptr<const InheritedSettings> inherited = inherit(outer, parent);
  for (const Section& child : parent.sections) {
    if (child.is("cave")) {
      caves.push_back({&child, defaults, inherited});
    } else if (child.is("game")) {
      collect_caves(child, defaults_of(child), inherited, caves);
    } else {
      collect_caves(child, defaults, inherited, caves);
    }
  }
}

// A line without `=` carries on from the line before.
std::string_view moves_on(const Line& line) {
  if (line.is_comment() || line.text.starts_with('[')) {
    return "";
  }
  if (line.text.find('=') == std::string::npos) {
    return line.text;
  }
  return same_word(line.key(), keys::moves) ? line.value() : "";
}

std::optional<Error> check_length(const Section& replay) {
  Steps steps = 0;
  for (const Line& line : replay.lines) {
    steps += count_steps(moves_on(line));
    if (steps > limits::replay_steps) {
      return too_many_steps(line.number);
    }
  }
  return std::nullopt;
}

std::optional<Error> check_size(const Line& size) {
  std::string_view parts = size.value();
  const std::int64_t width = read_integer(take_word(parts)).value_or(0);
  const std::int64_t height = read_integer(take_word(parts)).value_or(0);
  return check_sides(width, height, size.number);
}

std::optional<Error> check_limits(const CaveEntry& cave) {
  const Line* own_size = cave.section->find(keys::size);
  if (const Line* size = own_size != nullptr ? own_size : cave.defaults.find(keys::size)) {
    if (std::optional<Error> error = check_size(*size)) {
      return error;
    }
  }
  for (const Section* replay : replays_in(*cave.section)) {
    if (std::optional<Error> error = check_length(*replay)) {
      return error;
    }
  }
  return std::nullopt;
}

}  // namespace

Result<Section> read_cave_file(std::string_view bytes) {
  Result<Section> root = read_tree(bytes);
  if (!root) {
    return root;
  }
  const std::vector<CaveEntry> caves = caves_in(*root);
  if (caves.empty()) {
    return Error{"found no cave; a cave file is BDCFF text with [cave] ... [/cave] sections", 1};
  }
  for (const CaveEntry& cave : caves) {
    if (std::optional<Error> error = check_limits(cave)) {
      return std::move(*error);
    }
  }
  return root;
}

std::optional<Error> check_sides(std::int64_t width, std::int64_t height, int line) {
  if (std::max(width, height) <= limits::cave_side) {
    return std::nullopt;
  }
  const std::string side = with_commas(limits::cave_side);
  return Error{"found a cave of " + with_commas(width) + " x " + with_commas(height) +
                   ", which is past the limit of " + side + " x " + side + " cells",
               line};
}

std::vector<CaveEntry> caves_in(const Section& root) {
  std::vector<CaveEntry> caves;
  collect_caves(root, {}, nullptr, caves);
  return caves;
}

std::vector<const Section*> replays_in(const Section& cave) {
  std::vector<const Section*> replays;
  for (const Section& child : cave.sections) {
    if (child.is("replay") || child.is("demo")) {
      replays.push_back(&child);
    }
  }
  return replays;
}

Result<Moves> read_replay(const Section& replay) {
  if (std::optional<Error> error = check_length(replay)) {
    return std::move(*error);
  }
  if (replay.is("replay") && replay.find(keys::moves) == nullptr &&
      std::ranges::all_of(replay.lines, &std::string_view::empty, moves_on)) {
    return Error{"the replay has no moves; add a line such as \"Movements=.11 d r2\"", replay.line};
  }
  Moves moves;
  for (const Line& line : replay.lines) {
    const Result<Moves> more = read_moves(moves_on(line));
    if (!more) {
      return Error{more.error().message, line.number};
    }
    moves.insert(moves.end(), more->begin(), more->end());
  }
  return moves;
}

Section write_replay(const Moves& moves) {
  Section replay("replay");
  replay.add(keys::moves, write_moves(moves));
  return replay;
}

Section write_cave(const Cave& cave, const Moves& replay) {
  Section section = write_cave(cave);
  section.add(write_replay(replay));
  return section;
}

std::string write_cave_file(std::vector<Section> caves) {
  Section file("BDCFF");
  file.add("Version", "0.5");
  Section& game = file.add(Section("game"));
  for (Section& cave : caves) {
    game.add(std::move(cave));
  }
  return write_tree(file);
}

std::string describe(const Error& error, std::string_view file_name) {
  std::string text(file_name);
  if (error.line > 0) {
    text.append(":").append(std::to_string(error.line));
  }
  return text.append(": ").append(error.message);
}

}  // namespace rockfall::format
