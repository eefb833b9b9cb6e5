// What a text field may hold. Places in a text are counted in bytes, and limits in characters.
#pragma once

#include <string>
#include <string_view>

namespace rockfall::app {

// The bytes as UTF-8, with a space for each control character. With `several_lines`, each line
// break becomes a line feed instead.
std::string field_text(std::string_view bytes, bool several_lines);

// The rest are for UTF-8.
// The start of the character that holds the byte at `place`, which may also be the text's end.
std::size_t character_start(std::string_view text, std::size_t place);

// `after` is an edit of `before`. This cuts short what the edit put in, so that the result is
// within the limit. Nothing that was there before is lost, even if that was over the limit already.
std::string within_limit(std::string_view before, std::string_view after,
                         std::size_t most_characters);

}  // namespace rockfall::app
