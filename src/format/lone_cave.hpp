// One cave of a file as a file of its own, which keeps all that its author wrote about it.
#pragma once

#include <string>
#include <string_view>

#include "cave/any/any_cave.hpp"
#include "format/set_info.hpp"

namespace rockfall::format {

// It has all that the cave inherits, the set's author, and no replays. The only cave of a set also
// keeps the set's story.
std::string file_of_one(const CaveEntry& entry, const SetInfo& set, bool is_only_cave);
// The same for the cave at `index`, counting from 0, of a whole file.
std::string file_of_one(const Section& root, int index);

// Of the first cave in a file, with the set's author and story where it has none of its own. It is
// empty if the file cannot be read.
CaveInfo read_lone_cave_info(std::string_view file);

// An [about] with the author, description, story and goals that the cave has in `file`, as
// `file_of_one` wrote it, and not by itself. It has no lines if the cave lacks none of them.
Section about_beyond(const AnyCave& cave, std::string_view file);
// The cave as a file of its own, which has what that [about] says again. It is empty if the cave's
// text cannot be read.
std::string file_with_about(const AnyCave& cave, const Section& about);

// `file` is as `file_of_one` writes it.
std::string with_replay(std::string file, const Section& replay);

}  // namespace rockfall::format
