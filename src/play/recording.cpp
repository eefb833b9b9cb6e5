#include "play/recording.hpp"

#include <algorithm>
#include <array>

#include "base/assert.hpp"
#include "cave/limits.hpp"
#include "cave/mode.hpp"
#include "classic/engine.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/document.hpp"
#include "format/lone_cave.hpp"
#include "format/moves.hpp"
#include "format/text.hpp"

namespace rockfall::play {
namespace {

using format::Section;

// What a replay says that it was recorded with, in the order of `Mover`.
constexpr std::array<std::string_view, 3> recorders{"Rockfall", "Rockfall editor",
                                                    "Rockfall solver"};
constexpr std::string_view comment_key = "Comment";
constexpr std::string_view help_comment = "Assisted";

// Adler-32 of the start grid, by which other programs know that a replay is of this cave.
std::uint32_t grid_checksum_of(const classic::Cave& cave) {
  constexpr std::uint32_t modulus = 65'521;
  const classic::Pieces cells = classic::start_grid(cave);
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  for (const auto [element, fresh] : cells.values()) {
    low = (low + (is_mapped(element) && !fresh ? facts_of(element).code : 0)) % modulus;
    high = (high + low) % modulus;
  }
  return (high << 16) | low;
}

}  // namespace

Recording recording_of(const Run& run) {
  return {run.attempt().cave(), run.attempt().moves(), run.number(), run.assisted()};
}

std::optional<CaveNumber> puzzle_number_of(const AnyCave& cave) {
  std::string_view name = cave.name();
  if (cave.own() == nullptr || cave.own()->seconds != puzzle_seconds ||
      format::take_word(name) != title_of(Mode::puzzle)) {
    return std::nullopt;
  }
  const std::int64_t number = format::read_integer(format::trimmed(name)).value_or(0);
  const bool in_range = number >= 1 && number <= limits::cave_number;
  return in_range ? std::optional(static_cast<CaveNumber>(number)) : std::nullopt;
}

std::string identity_of(const AnyCave& cave) {
  const classic::Cave* classic = cave.classic();
  if (classic == nullptr) {
    return format::checksum_of(format::write_tree(format::write_alone(cave)));
  }
  const std::string& text = classic->first_text.empty() ? classic->text : classic->first_text;
  return format::checksum_of(text + std::to_string(classic->level));
}

std::string write_cave_of(const Recording& recording) {
  return recording.file.empty() ? format::file_of(recording.cave, std::nullopt) : recording.file;
}

void add_result(Section& replay, const Status& end) {
  replay.add("Score", end.score);
  replay.add("Success", end.outcome == Outcome::won ? "true" : "false");
}

std::string write_with_replay(const Recording& recording, const std::optional<Status>& end) {
  Section section = format::blank_replay(recording.cave);
  // The editor's wins have no checksum, since they outlive any edit that is out of their way.
  const bool from_editor = recording.mover == Mover::author || recording.mover == Mover::solver;
  if (const classic::Cave* classic = recording.cave.classic(); classic != nullptr && !from_editor) {
    section.add("CheckSum", static_cast<std::int32_t>(grid_checksum_of(*classic)));
  }
  if (recording.mover != Mover::unknown) {
    section.add(format::keys::recorder, recorder_of(recording.mover));
  }
  if (recording.assisted) {
    section.add(comment_key, help_comment);
  }
  if (end) {
    add_result(section, *end);
  }
  section.add(format::keys::moves, format::write_moves(recording.moves));
  return format::with_replay(write_cave_of(recording), section);
}

std::string write_replay_file(const Recording& recording) {
  return write_with_replay(recording, replay(recording.cave, recording.moves).status());
}

std::string_view recorder_of(Mover mover) {
  ROCKFALL_ASSERT(mover != Mover::unknown);
  return recorders[static_cast<std::size_t>(mover)];
}

Mover mover_of(const Section& replay) {
  const std::string_view recorder = replay.value(format::keys::recorder).value_or("");
  return static_cast<Mover>(std::ranges::find(recorders, recorder) - recorders.begin());
}

bool is_assisted(const Section& replay) {
  return replay.value(comment_key) == help_comment;
}

}  // namespace rockfall::play
