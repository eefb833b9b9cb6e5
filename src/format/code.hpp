// A code: a cave with a replay, or a whole set, in letters and digits. It is what follows the `#`
// of a shared link. docs/reference/links.md describes its two versions, which must never change.
#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "cave/any/any_cave.hpp"
#include "cave/command.hpp"
#include "cave/mode.hpp"

namespace rockfall::format {

struct Shared {
  AnyCave cave;
  Moves moves;            // Empty if the cave comes alone.
  CaveNumber number = 1;  // Chooses the colours and the music.
  bool assisted = false;  // The sender's own word, which nothing can check.
  // A cave file, which takes a code of version 2. Unless it is a whole set, it holds just the cave,
  // and its first replay has the moves and says all else about them.
  std::string file;
  bool whole_set = false;  // If so, only the file counts.

  bool operator==(const Shared&) const = default;
};

// A hyphen follows every 250 characters. Refuses what would be past a limit.
Result<std::string> write_code(const Shared& shared);

// These take a code or a link, among other words and however it was wrapped. A cave file is not a
// code, even if it quotes one.
bool has_code(std::string_view text);
Result<Shared> read_code(std::string_view text);
// The digits of the body that `read_code` would unpack, if its code is whole and unchanged.
Result<std::string> body_in(std::string_view text);

// The same as a BDCFF file. A classic cave alone loses its level and seed.
std::string as_cave_file(const Shared& shared);

}  // namespace rockfall::format
