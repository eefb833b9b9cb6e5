#include "play/recording.hpp"

#include <utility>

#include "format/any_cave.hpp"
#include "format/document.hpp"
#include "format/moves.hpp"
#include "play/problems.hpp"

namespace rockfall::play {
namespace {

using format::Section;

constexpr std::string_view recorder_key = "RecordedWith";
constexpr std::string_view recorder = "Rockfall";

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
    section.add("CheckSum", static_cast<std::int32_t>(checksum_of(*classic)));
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
