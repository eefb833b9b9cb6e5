// A file of caves. Each cave and replay is read only when asked for, so that a broken one does not
// hide the others and a short file cannot unpack into a great deal of memory.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "cave/cave.hpp"
#include "cave/command.hpp"
#include "format/bdcff.hpp"

namespace rockfall::format {

// The tree of a file that has at least one cave, and nothing past a limit.
Result<Section> read_cave_file(std::string_view bytes);
// The same checks, for a tree that was made in another way. An error passes through.
Result<Section> as_cave_tree(Result<Section> root);

// Refuses a cave that is past the limit of size.
std::optional<Error> check_sides(std::int64_t width, std::int64_t height, int line);

struct InheritedSettings;

// A cave's section, with what it inherits. It points into the tree.
struct CaveEntry {
  const Section* section = nullptr;
  Section defaults;  // The settings that its [game] gives to every cave.
  std::shared_ptr<const InheritedSettings> inherited;  // The same and more, for a classic cave.
  bool is_first = false;                               // It is the first cave in its file.
  // For the last cave, the [game] or [BDCFF] that the file ends without closing, if there is one.
  const Section* left_open = nullptr;
  // For the last cave of a [game], its line that says why later caves are missing, if it has one.
  const Line* damage = nullptr;
};

// In playing order.
std::vector<CaveEntry> caves_in(const Section& root);

// A cave without a `Rules` line is a classic one.
bool is_classic(const Section& cave);
Result<Cave> read_cave(const Section& cave, const Section& defaults = {});
Section write_cave(const Cave& cave);
Section write_cave(const Cave& cave, const Moves& replay);

std::vector<const Section*> replays_in(const Section& cave);
// A copy of the cave with neither its replays nor its high scores.
Section without_results(const Section& cave);
Result<Moves> read_replay(const Section& replay);
// Why `read_replay` would refuse it, if it would. This does not unpack the moves.
std::optional<Error> check_replay(const Section& replay);
// To be added to its cave's section.
Section write_replay(const Moves& moves);

// A whole file round these cave sections.
std::string write_cave_file(std::vector<Section> caves);

// As in "caves.bd:12: found ...".
std::string describe(const Error& error, std::string_view file_name);

}  // namespace rockfall::format
