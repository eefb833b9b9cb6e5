#include "play/recording.hpp"

#include <utility>

#include "cave/limits.hpp"
#include "cave/mode.hpp"
#include "classic/engine.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/document.hpp"
#include "format/moves.hpp"
#include "format/text.hpp"

namespace rockfall::play {
namespace {

using format::Section;

constexpr std::string_view recorder = "Rockfall";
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

std::string write_replay_file(const Recording& recording) {
  const Status end = replay(recording.cave, recording.moves).status();
  Section section = format::blank_replay(recording.cave);
  if (const classic::Cave* classic = recording.cave.classic()) {
    section.add("CheckSum", static_cast<std::int32_t>(grid_checksum_of(*classic)));
  }
  section.add(format::keys::recorder, recorder);
  if (recording.assisted) {
    section.add(comment_key, help_comment);
  }
  section.add("Score", end.score);
  section.add("Success", end.outcome == Outcome::won ? "true" : "false");
  section.add(format::keys::moves, format::write_moves(recording.moves));
  return format::file_of(recording.cave, std::move(section));
}

bool is_recorded(const Section& replay) {
  return replay.value(format::keys::recorder) == recorder;
}

bool is_assisted(const Section& replay) {
  return replay.value(comment_key) == help_comment;
}

}  // namespace rockfall::play
