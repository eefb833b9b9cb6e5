// The names that GDash has for the elements that our engine lacks, and for their settings. A cave
// that holds such an element is refused, so in one that plays these names change nothing. They are
// known here only so that they are not reported as mistakes.
#pragma once

#include <string_view>

namespace rockfall::format {

bool is_lacking_element(std::string_view name);
bool is_setting_of_lacking_element(std::string_view key);
// For the first word of an `Effect` line.
bool is_effect_of_lacking_element(std::string_view name);

}  // namespace rockfall::format
