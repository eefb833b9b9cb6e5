#include "format/cave_file.hpp"

#include <algorithm>
#include <utility>

#include "cave/limits.hpp"
#include "format/cave_keys.hpp"
#include "format/classic_reader.hpp"
#include "format/inherited_settings.hpp"
#include "format/moves.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

Line shortened(const Line& line, std::string_view key) {
  constexpr std::size_t longest_setting = 200;
  return line.text.size() <= longest_setting ? line
                                             : Line{std::string(key).append("=..."), line.number};
}

// Each cave gets a copy of these, so only the few lines that can matter are kept. For each key,
// that is its last line, and one earlier line that disagrees with it. The disagreement is an error
// in a cave that relies on the key.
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
      caves.push_back({&child, defaults, inherited, caves.empty()});
    } else if (child.is("game")) {
      collect_caves(child, defaults_of(child), inherited, caves);
    } else {
      collect_caves(child, defaults, inherited, caves);
    }
  }
  if (const Line* damage = parent.is("game") ? parent.find(keys::damage) : nullptr;
      damage != nullptr && !caves.empty()) {
    caves.back().damage = damage;
  }
  const bool is_open = parent.ending != Section::Ending::closed;
  if (is_open && !caves.empty() && caves.back().left_open == nullptr) {
    caves.back().left_open = &parent;
  }
}

// The moves that a line of a replay holds. A line without `=` carries on from the line before.
std::string_view moves_on(const Line& line) {
  if (line.is_comment() || line.text.starts_with('[')) {
    return "";
  }
  if (line.text.find('=') == std::string::npos) {
    return without_remark(line.text);
  }
  return same_word(line.key(), keys::moves) ? without_remark(line.value()) : "";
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

// Each cave is within its own limits, but a few lines can ask for thousands of the largest.
class SetUpCost {
 public:
  std::optional<Error> add(const CaveEntry& cave) {
    const Section& section = *cave.section;
    const std::int64_t times = std::max<std::int64_t>(std::ssize(replays_in(section)), 1);
    if (!is_classic(section)) {
      for (const Section* map : section.sections_named("map")) {
        for (const Line& row : map->lines) {
          cells_ += times * std::min<std::int64_t>(std::ssize(row.text), limits::cave_side);
        }
      }
    } else if (cave.inherited->bytes <= limits::inherited_bytes) {
      cells_ += times * cells_to_set_up(section, *cave.inherited);
      inherited_bytes_ += times * static_cast<std::int64_t>(cave.inherited->bytes);
    }
    const std::string advice = ", counting a cave once for each of its replays; split the file";
    if (cells_ > limits::cells_in_file) {
      return Error{"the caves and their drawing commands cover more than the limit of " +
                       with_commas(limits::cells_in_file) + " cells" + advice,
                   section.line};
    }
    if (std::cmp_greater(inherited_bytes_, limits::inherited_bytes_in_file)) {
      return Error{"the caves take more than the limit of " +
                       with_commas(limits::inherited_bytes_in_file / limits::megabyte) +
                       " MB from [mapcodes] and [game]" + advice,
                   section.line};
    }
    return std::nullopt;
  }

 private:
  std::int64_t cells_ = 0;
  std::int64_t inherited_bytes_ = 0;
};

}  // namespace

Result<Section> read_cave_file(std::string_view bytes) {
  return as_cave_tree(read_tree(bytes));
}

Result<Section> as_cave_tree(Result<Section> root) {
  if (!root) {
    return root;
  }
  const std::vector<CaveEntry> caves = caves_in(*root);
  if (caves.empty()) {
    return Error{"found no cave; a cave file is BDCFF text with [cave] ... [/cave] sections", 1};
  }
  SetUpCost cost;
  for (const CaveEntry& cave : caves) {
    if (std::optional<Error> error = check_limits(cave)) {
      return std::move(*error);
    }
    if (std::optional<Error> error = cost.add(cave)) {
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

Section without_results(const Section& cave) {
  Section bare("cave");
  bare.lines = cave.lines;
  for (const Section& child : cave.sections) {
    if (!is_among(child.name, "replay demo highscore")) {
      bare.sections.push_back(child);
    }
  }
  return bare;
}

std::optional<Error> check_replay(const Section& replay) {
  if (std::optional<Error> error = check_length(replay)) {
    return error;
  }
  if (replay.is("replay") && replay.find(keys::moves) == nullptr &&
      std::ranges::all_of(replay.lines, &std::string_view::empty, moves_on)) {
    return Error{"the replay has no moves; add a line such as \"Movements=.11 d r2\"", replay.line};
  }
  for (const Line& line : replay.lines) {
    if (const std::optional<Error> error = check_moves(moves_on(line))) {
      return Error{error->message, line.number};
    }
  }
  return std::nullopt;
}

Result<Moves> read_replay(const Section& replay) {
  if (std::optional<Error> error = check_replay(replay)) {
    return std::move(*error);
  }
  Moves moves;
  for (const Line& line : replay.lines) {
    const Result<Moves> more = read_moves(moves_on(line));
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
