// Reads and replaces whole files, so that a crash leaves either the old text or the new.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace rockfall::desktop {

enum class Durability : std::uint8_t { until_shutdown, through_power_cuts };

// A missing file is not an error.
Result<std::optional<std::string>> read_file(const std::filesystem::path& path);
// Writes a temporary file beside `path`, and renames it.
std::optional<Error> replace_file(const std::filesystem::path& path, std::string_view text,
                                  Durability durability);
// True for the name of such a temporary file.
bool is_temporary(const std::filesystem::path& path);
// Removes the temporary files that a killed game left in `folder`, if their names start with
// `prefix`. Those of a game that is still running stay.
void remove_abandoned_temporaries(const std::filesystem::path& folder, std::string_view prefix);

}  // namespace rockfall::desktop
