// A named text that is kept beside the save, and the one file that carries all of them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace rockfall::format {

// The first line of a save is this key and its version.
inline constexpr std::string_view save_key = "RockfallSave";
inline constexpr int save_version = 1;

struct Document {
  std::string name;
  std::string text;

  bool operator==(const Document&) const = default;
};

// Up to 120 small letters, digits and hyphens, so that it is safe as a file's name.
bool is_document_name(std::string_view name);
// Sixteen hex digits, fit for a part of a name.
std::string checksum_of(std::string_view text);

// The UTF-8 text, with a version and a checksum in front.
std::string seal(std::string_view text);
// Refuses what is damaged, or from a newer version.
Result<std::string> unseal(std::string_view sealed);

// Whether a save, a sealed document or an export says so in its first line. Such a text cannot be
// read, but is not damaged.
bool is_from_newer_version(std::string_view text);

// Undoes what an editor or a clipboard does to a text: its encoding, its line ends, and the blank
// space around it. A stored set is found by the checksum of this.
std::string as_written(std::string_view bytes);

// Whether a file holds an export or a save, even a damaged one. An export holds cave files, so ask
// this before asking whether the file is one.
bool has_save(std::string_view bytes);
// That export or save as it was written, without whatever stands above or below it.
Result<std::string> save_in(std::string_view bytes);

bool is_export(std::string_view bytes);
// The last document is the save, which ends with a line break.
std::string write_export(const std::vector<Document>& documents);
Result<std::vector<Document>> read_export(std::string_view bytes);

}  // namespace rockfall::format
