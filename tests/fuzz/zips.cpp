// A zip is listed, and each of its files is unpacked.
#include "cave/limits.hpp"
#include "format/zip/zip.hpp"
#include "fuzz.hpp"

namespace rockfall::fuzz {

void try_input(std::string_view bytes) {
  const auto entries = format::list_zip(bytes);
  if (!entries) {
    return;
  }
  require(entries->size() <= limits::zip_entries);
  for (const format::ZipEntry& entry : *entries) {
    const Result<std::string> file = format::unzip(bytes, entry);
    require(!file || (file->size() == entry.bytes && file->size() <= limits::file_bytes));
  }
}

}  // namespace rockfall::fuzz
