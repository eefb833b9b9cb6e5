// Finds the lines and sections that no reader looks at. What only describes a set or a cave, such
// as its author, is not reported, and nor are comments and the text above and below the file.
#pragma once

#include "format/bdcff.hpp"
#include "format/omissions.hpp"

namespace rockfall::format {

// In a [cave], and in its replays.
void note_unread_in_cave(const Section& cave, Omissions& omissions);
// Directly in a section that may hold caves: the root, [BDCFF], [game] or one that BDCFF lacks.
void note_unread_around_caves(const Section& section, Omissions& omissions);

}  // namespace rockfall::format
