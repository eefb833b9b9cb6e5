// The wins that are kept with a draft's caves. Only playing one tells whether it still holds.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "cave/any/any_cave.hpp"
#include "cave/command.hpp"
#include "cave/time.hpp"
#include "editor/tree.hpp"
#include "format/cave_file.hpp"

namespace rockfall::editor {

// A replay that won its cave once.
struct KeptWin {
  AnyCave cave;  // As it is now, but with the replay's seed.
  Moves moves;
  bool by_author = false;  // Otherwise the win is the solver's.
};

std::vector<KeptWin> kept_wins(const format::CaveEntry& entry, int level);

// Wherever a function takes both, `section` is the copy of the entry's section that it changes.

// Keeps the author's win in place of the one before at its level, if the moves still win.
void add_win(Section& section, const format::CaveEntry& entry, const AnyCave& played,
             const Moves& moves);
// The same for the solver's win, unless the cave has those moves already. Wins for different
// purposes, which become their comments, do not replace each other.
void add_proof(Section& section, const format::CaveEntry& entry, int level, const Moves& moves,
               std::string_view purpose = {}, std::uint32_t seed = 0);

// Call this for a change in how the cave plays. Only then are others' replays ever doubted.
void doubt_replays(Section& section);

struct ReplayReview {
  int spoilt = 0;  // The replays by people that have stopped winning.
  // The best of the wins that hold at the level in question.
  int most_diamonds = 0;
  std::optional<Duration> least_time;
};

// Whether `review_replays` could change the cave.
bool has_doubtful_replays(const Section& section);
// Plays each replay that claims a win. If a doubtful one fails, it loses its claim, or is removed
// if it is the solver's. Only the rest of the entry is read, so the section may have new replays.
ReplayReview review_replays(Section& section, const format::CaveEntry& entry, int level);

}  // namespace rockfall::editor
