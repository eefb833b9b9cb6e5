// What the editor knows about whether a cave can be won, at one level.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cave/any/any_cave.hpp"
#include "cave/command.hpp"

namespace rockfall::editor {

enum class Verdict : std::uint8_t {
  thinking,
  proven,
  fast,
  lost,
  unknown,
  won_by_author,
  out_of_date,  // The author's win no longer wins.
  unplayable,
};

// The name is for programs, as in "won-by-author". The label is for people: "Won by its author".
std::string_view name_of(Verdict verdict);
std::string_view label_of(Verdict verdict);

// A quota and a clock with which the cave is known to be won.
struct Suggestion {
  int quota = 0;
  int seconds = 0;
};

struct Finding {
  Verdict verdict = Verdict::thinking;
  std::string reason;        // It is made of whole sentences.
  AnyCave cave;              // The cave that the moves win, with its seed.
  Moves moves;               // Empty unless a win is known.
  std::vector<Point> route;  // The cells that the miner goes through, from the first.
  // This may come from a win under another quota and clock, so even a lost cave can have one.
  std::optional<Suggestion> suggestion;
};

}  // namespace rockfall::editor
