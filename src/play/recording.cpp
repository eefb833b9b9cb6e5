#include "play/recording.hpp"

#include <utility>

#include "classic/engine.hpp"
#include "format/any_cave.hpp"
#include "format/document.hpp"
#include "format/moves.hpp"

namespace rockfall::play {
namespace {

using format::Section;

constexpr std::string_view recorder_key = "RecordedWith";
constexpr std::string_view recorder = "Rockfall";

// Adler-32 of the start grid's map symbols, as BDCFF defines it.
std::int32_t grid_checksum(const classic::Cave& cave) {
  constexpr std::uint32_t modulus = 65521;
  constexpr unsigned half_bits = 16;
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  const classic::Elements grid = classic::start_grid(cave);
  for (const Point cell : grid.points()) {
    const classic::Facts& facts = classic::facts_of(grid[cell]);
    const char symbol = (facts.traits & classic::trait::mapped) != 0 ? facts.code : '\0';
    low = (low + static_cast<std::uint8_t>(symbol)) % modulus;
    high = (high + low) % modulus;
  }
  return static_cast<std::int32_t>((high << half_bits) | low);
}

Section* first_cave(Section& parent) {
  for (Section& child : parent.sections) {
    if (Section* cave = child.is("cave") ? &child : first_cave(child)) {
      return cave;
    }
  }
  return nullptr;
}

}  // namespace

Recording recording_of(const Run& run) {
  return {run.attempt().cave(), run.attempt().moves(), run.number(), run.assisted()};
}

std::string identity_of(const AnyCave& cave) {
  const classic::Cave* classic = cave.classic();
  return format::checksum_of(classic != nullptr ? classic->text + std::to_string(classic->level)
                                                : format::write_tree(format::write_alone(cave)));
}

std::string write_replay_file(const Recording& recording) {
  const Status end = replay(recording.cave, recording.moves).status();
  const classic::Cave* classic = recording.cave.classic();
  Section section("replay");
  if (classic != nullptr) {
    section.add("Level", classic->level);
    section.add("RandomSeed", static_cast<std::int32_t>(classic->seed));
    section.add("CheckSum", grid_checksum(*classic));
  }
  section.add(recorder_key, recorder);
  if (recording.assisted) {
    section.add("Comment", "Assisted");
  }
  section.add("Score", end.score);
  section.add("Success", end.outcome == Outcome::won ? "true" : "false");
  section.add("Movements", format::write_moves(recording.moves));

  // The game wrote either text itself, so it reads, and holds a cave.
  auto file = format::read_tree(
      classic != nullptr ? classic->text
                         : format::write_cave_file({format::write_alone(recording.cave)}));
  first_cave(*file)->add(std::move(section));
  return format::write_tree(*file);
}

bool is_recorded(const Section& replay) {
  return replay.value(recorder_key) == recorder;
}

}  // namespace rockfall::play
