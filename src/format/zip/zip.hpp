// Reads the files in a zip, in memory. Their names are only ever shown, and never used as paths.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace rockfall::format {

// What the zip's directory says of one file.
struct ZipEntry {
  std::string name;  // UTF-8, with its folders.
  std::uint32_t flags = 0;
  std::uint32_t method = 0;
  std::uint32_t checksum = 0;
  std::uint32_t packed_bytes = 0;
  std::uint32_t bytes = 0;
  std::uint32_t offset = 0;
};

// Whether the bytes are meant as a zip, even a damaged one.
bool is_zip(std::string_view bytes);
// Its files, without its folders. A zip that is past a limit is refused before any is unpacked.
Result<std::vector<ZipEntry>> list_zip(std::string_view zip);
Result<std::string> unzip(std::string_view zip, const ZipEntry& entry);

}  // namespace rockfall::format
