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
std::optional<Error> replace_file(const std::filesystem::path& path, std::string_view text,
                                  Durability durability);

}  // namespace rockfall::desktop
